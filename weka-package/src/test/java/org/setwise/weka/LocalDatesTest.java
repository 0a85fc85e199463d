package org.setwise.weka;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.setwise.Surroundings;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.PerturbationRulesUpdateable;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.MultisetDistance;
import weka.core.SerializationHelper;

/** Weka reads dates in the machine's zone; the schemes answer alike in every zone. */
class LocalDatesTest {
  /** Weka itself reads a Buddhist year, or other digits, in the last two. */
  private static final List<Surroundings> OTHERS = Surroundings.OTHERS.subList(0, 3);

  /** Sixty days around a change of the clocks, of which those after 9 March are late. */
  private static Instances days() throws IOException {
    StringBuilder arff =
        new StringBuilder(
            "@relation r\n@attribute class {early,late}\n@attribute day date yyyy-MM-dd\n@data\n");
    for (int day = -30; day < 30; day++) {
      arff.append((day < 0 ? "early," : "late,") + LocalDate.of(2024, 3, 10).plusDays(day) + "\n");
    }
    Instances days = new Instances(new StringReader(arff.toString()));
    days.setClassIndex(0);
    return days;
  }

  private static List<String> answers() throws Exception {
    Instances days = days();
    List<String> answers = new ArrayList<>();
    for (Classifier scheme :
        List.of(new BoostedPerturbationRules(), new PerturbationRulesUpdateable())) {
      scheme.buildClassifier(days);
      Classifier saved = AbstractClassifier.makeCopy(scheme);
      answers.add(saved.toString());
      for (Instance day : days) {
        answers.add(Arrays.toString(saved.distributionForInstance(day)));
      }
    }
    MultisetDistance distance = new MultisetDistance();
    distance.setInstances(days);
    days.forEach(day -> answers.add("" + distance.distance(days.get(0), day)));
    Instances back = WekaTables.instances(WekaTables.table(days), "r");
    assertThat(back.attributeToDoubleArray(1)).isEqualTo(days.attributeToDoubleArray(1));
    return answers;
  }

  @Test
  void rulesAndDistancesDoNotDependOnTheZone() throws Exception {
    List<String> plain = Surroundings.PLAIN.around(LocalDatesTest::answers);
    assertThat(plain.get(0)).containsPattern("day (<=|>) 2024-03-09");
    for (Surroundings other : OTHERS) {
      assertThat(other.around(LocalDatesTest::answers)).as("%s", other).isEqualTo(plain);
    }
  }

  /** Version 0.1.0 learned the model from these days in Tokyo. */
  @Test
  void aStoredModelOfDatesPredictsAsItDidInEveryZone() throws Exception {
    for (Surroundings other : OTHERS) {
      List<Double> predicted =
          other.around(
              () -> {
                try (InputStream saved =
                    getClass().getResourceAsStream("/models/dates-version-1.model")) {
                  Classifier model = (Classifier) SerializationHelper.read(saved);
                  List<Double> classes = new ArrayList<>();
                  for (Instance day : days()) {
                    classes.add(model.classifyInstance(day));
                  }
                  return classes;
                }
              });
      assertThat(predicted).isEqualTo(days().stream().map(Instance::classValue).toList());
    }
  }
}
