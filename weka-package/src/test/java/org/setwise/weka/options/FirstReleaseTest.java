package org.setwise.weka.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.beans.PropertyDescriptor;
import java.io.InputStream;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weka.attributeSelection.ASEvaluation;
import weka.attributeSelection.AttributeEvaluator;
import weka.attributeSelection.SubsetEvaluator;
import weka.classifiers.Classifier;
import weka.core.DistanceFunction;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.OptionHandler;
import weka.core.SerializationHelper;
import weka.core.SerializedObject;
import weka.core.Utils;
import weka.filters.Filter;

/**
 * Schemes that 0.1.0 built and stored with no option at its default. The fixture holds their data,
 * and by each one's name: the scheme, its options as an experiment holds them, and its answers.
 */
class FirstReleaseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BoostedPerturbationRules | -max-rules 2 -num-slots 2 -rules-shown 1
          PerturbationRules | -alpha 0.25 -as-published -rules-shown 3
          PerturbationRulesUpdateable | -alpha 0.125 -rules-shown 4
          PerturbationAttributeEval | ''
          RoughDependencySubsetEval | -lambda 0.6 -combine sum -threshold 3.25 -min-known 1 -leave-incomplete
          JoinVersions | -id 1 -pools marks=2-3 -majority -keep-id -numbers counts
          MultisetDistance | -measure bray-curtis -direction forward -aggregation weighted-mean -numbers counts -words counts -groups own=2 -weights own=3;colour=0.5 -R 1 -V
          """)
  void aStoredSchemeKeepsItsOptionsAndAnswers(String name, String options) throws Exception {
    Object[] stored;
    try (InputStream in =
        getClass().getResourceAsStream("/models/schemes-with-options-version-1.model")) {
      stored = SerializationHelper.readAll(in);
    }
    Instances data = (Instances) stored[0];
    Object[] entry = (Object[]) ((Map<?, ?>) stored[1]).get(name);
    OptionHandler opened = (OptionHandler) entry[0];
    OptionHandler storedAgain = (OptionHandler) new SerializedObject(opened).getObject();
    for (OptionHandler scheme : new OptionHandler[] {opened, storedAgain}) {
      assertThat(scheme.getOptions())
          .isEqualTo(like(opened, Utils.splitOptions(options)).getOptions());
      assertThat(answers(scheme, data)).containsExactly((double[]) entry[2], within(1e-12));
    }

    // Its options could not say that JoinVersions took all numbers as counts.
    String later = name.equals("JoinVersions") ? " -numbers counts" : "";
    OptionHandler ofExperiment =
        like(opened, Utils.splitOptions(Utils.joinOptions((String[]) entry[1]) + later));
    if (ofExperiment instanceof DistanceFunction distance) {
      distance.setInstances(data);
      assertThat(answers(distance, data)).containsExactly((double[]) entry[2], within(1e-12));
    } else {
      assertThat(ofExperiment.getOptions()).isEqualTo(opened.getOptions());
    }
  }

  private static OptionHandler like(OptionHandler scheme, String[] options) throws Exception {
    return (OptionHandler) Utils.forName(Object.class, scheme.getClass().getName(), options);
  }

  private static double[] answers(Object scheme, Instances data) throws Exception {
    DoubleStream.Builder answers = DoubleStream.builder();
    if (scheme instanceof Classifier classifier) {
      for (Instance row : data) {
        answers.add(classifier.distributionForInstance(row)[0]);
      }
    } else if (scheme instanceof DistanceFunction distance) {
      data.forEach(row -> answers.add(distance.distance(data.get(1), row)));
    } else if (scheme instanceof Filter filter) {
      for (Instance row : Filter.useFilter(data, filter)) {
        IntStream.range(1, row.numAttributes()).forEach(at -> answers.add(row.value(at)));
      }
    } else if (scheme instanceof AttributeEvaluator merits) {
      for (int at = 0; at < 4; at++) {
        answers.add(merits.evaluateAttribute(at));
      }
    } else {
      ((ASEvaluation) scheme).buildEvaluator(data);
      for (int at = 0; at < 4; at++) {
        BitSet others = BitSet.valueOf(new long[] {0b1111 - (1 << at)});
        answers.add(((SubsetEvaluator) scheme).evaluateSubset(others));
      }
    }
    return answers.build().toArray();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          classifiers.rules.BoostedPerturbationRules | maxRules:int numExecutionSlots:int rulesShown:int
          classifiers.rules.PerturbationRulesUpdateable | alpha:double asPublished:boolean rulesShown:int
          attributeSelection.RoughDependencySubsetEval | lambda:double combination:Combination threshold:double minKnown:int settingsFile:File leaveIncomplete:boolean
          filters.unsupervised.instance.JoinVersions | idAttribute:String pools:String majority:boolean keepId:boolean
          core.MultisetDistance | measure:Perturbation direction:PerturbationDirection aggregation:Aggregation exponent:double numbers:NumberUse groups:String weights:String attributeIndices:String invertSelection:boolean
          """)
  void itsPropertiesKeepTheirNamesAndTypes(String scheme, String properties) throws Exception {
    for (String property : properties.split(" ")) {
      String[] parts = property.split(":");
      PropertyDescriptor found = new PropertyDescriptor(parts[0], Class.forName("weka." + scheme));
      assertThat(found.getPropertyType().getSimpleName()).isEqualTo(parts[1]);
    }
  }
}
