package org.setwise.weka;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.setwise.SharedData;
import org.setwise.rules.Explanation;
import org.setwise.rules.ModelFile;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.run.InputException;
import weka.classifiers.AbstractClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.meta.FilteredClassifier;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.PerturbationRules;
import weka.classifiers.rules.PerturbationRulesUpdateable;
import weka.core.DenseInstance;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.SerializationHelper;
import weka.core.SparseInstance;
import weka.filters.unsupervised.attribute.StringToWordVector;

/** What must hold for all three classifiers on the kinds of input that break classifiers. */
class RuleClassifierTest {
  private static final List<String> ATTRIBUTES =
      List.of("colour {red,'a=b','?',unused}", "calls numeric", "size numeric", "body string");

  static Stream<RuleClassifier> classifiers() {
    return Stream.of(
        new PerturbationRules(), new PerturbationRulesUpdateable(), new BoostedPerturbationRules());
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void storageAndTheClassPositionChangeNothing(RuleClassifier classifier) throws Exception {
    Instances last = data(4, false);
    classifier.buildClassifier(last);
    String expected = ModelFile.toJson(classifier.model());
    double[][] predictions = classifier.distributionsForInstances(last);
    assertThat(classifier.measureNumRules()).isPositive();
    // Sparse rows omit the first class, the first colour and the first string.
    for (Instances same : List.of(data(0, true), data(2, false), data(2, true))) {
      classifier.buildClassifier(same);
      assertThat(ModelFile.toJson(classifier.model())).isEqualTo(expected);
      for (int row = 0; row < same.size(); row++) {
        assertThat(classifier.distributionForInstance(same.get(row))).isEqualTo(predictions[row]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void awkwardWordsAndUnseenValuesAreOrdinary(RuleClassifier classifier) throws Exception {
    Instances data = data(4, false);
    classifier.buildClassifier(data);
    assertThat(ModelFile.fromJson(ModelFile.toJson(classifier.model())))
        .isEqualTo(classifier.model());
    Instances queries = arff(header(4) + "unused,0,1,'class \\\" a=b ? unheard',?\n", 4);
    assertThat(classifier.classifyInstance(queries.get(0))).isEqualTo(1);
    Explanation explanation = classifier.explain(queries.get(0));
    assertThat(explanation.label()).isEqualTo("b");
    assertThat(explanation.probability())
        .isEqualTo(classifier.distributionForInstance(queries.get(0))[1]);
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void withNothingToLearnThePriorIsPredicted(RuleClassifier classifier) throws Exception {
    String head =
        "@relation r\n@attribute x numeric\n@attribute t string\n@attribute c {a,b}\n@data\n";
    assertThat(first(classifier, arff(head + "?,?,b\n?,?,b\n?,?,b\n?,?,a\n".repeat(25), 2)))
        .containsExactly(new double[] {0.25, 0.75}, within(0.02));
    assertThat(first(classifier, arff(head + "1,one,b\n2,two,b\n", 2)))
        .containsExactly(new double[] {0, 1}, within(1e-6));
    String classOnly = "@relation r\n@attribute c {a,b}\n@data\n" + "b\nb\nb\na\n".repeat(25);
    assertThat(first(classifier, arff(classOnly, 0)))
        .containsExactly(new double[] {0.25, 0.75}, within(0.02));
    String unary = "@relation r\n@attribute x numeric\n@attribute c {a}\n@data\n1,a\n2,a\n";
    assertThat(first(classifier, arff(unary, 1))).containsExactly(1);
    classifier.buildClassifier(arff(head, 2));
    assertThat(classifier.distributionForInstance(arff(head + "1,one,?\n", 2).get(0)))
        .containsExactly(0.5, 0.5);
    assertThat(classifier.toString()).contains("0 rules");
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void aSavedClassifierPredictsAndListsTheSame(RuleClassifier classifier) throws Exception {
    Instances data = data(0, false);
    StringToWordVector words = new StringToWordVector();
    words.setAttributeNamePrefix("word=");
    FilteredClassifier filtered = new FilteredClassifier();
    filtered.setFilter(words);
    filtered.setClassifier(AbstractClassifier.makeCopy(classifier));
    for (AbstractClassifier saved : List.of(classifier, filtered)) {
      saved.buildClassifier(data);
      byte[] bytes = bytes(saved);
      AbstractClassifier loaded =
          (AbstractClassifier) SerializationHelper.read(new ByteArrayInputStream(bytes));
      assertThat(loaded.distributionsForInstances(data))
          .isDeepEqualTo(saved.distributionsForInstances(data));
      assertThat(loaded.toString()).isEqualTo(saved.toString()).contains("IF ", " rows, ");
      assertThat(new String(bytes, ISO_8859_1)).doesNotContainPattern("org[./]setwise[./](?!weka)");
    }
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void aModelSavedByTheFirstReleaseStillPredicts(RuleClassifier classifier) throws Exception {
    RuleClassifier loaded = load(fixture(classifier));
    assertThat(loaded).hasSameClassAs(classifier);
    assertThat(loaded.getOptions()).isEqualTo(classifier.getOptions());
    assertThat(loaded.model().rules().stream().mapToDouble(Rule::support).min().orElse(0))
        .isPositive();
    for (Instance instance : data(4, false)) {
      assertThat(loaded.classifyInstance(instance)).isEqualTo(instance.classValue());
    }
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void aModelOfALaterVersionIsRefusedClearly(RuleClassifier classifier) throws IOException {
    String later =
        new String(fixture(classifier), ISO_8859_1).replace("\"version\": 1", "\"version\": 9");
    assertThatThrownBy(() -> load(later.getBytes(ISO_8859_1)))
        .hasMessageContaining("format version 9");
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void anOutlyingQueryLeavesNoTrace(RuleClassifier classifier) throws Exception {
    Instances data = data(4, false);
    double[] alone = first(classifier, data);
    classifier.distributionForInstance(
        arff(header(4) + "'?',1e300,-1e300,'class new',?\n", 4).get(0));
    assertThat(classifier.distributionForInstance(data.get(0))).isEqualTo(alone);
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void anInstanceWithoutADataSetGetsAnAnswerOrAMessage(RuleClassifier classifier) throws Exception {
    Instances data = data(4, false);
    classifier.buildClassifier(data);
    assertThatThrownBy(() -> classifier.distributionForInstance(new DenseInstance(data.get(0))))
        .hasMessageContaining("no data set");
    data.deleteStringAttributes();
    assertThat(first(classifier, data))
        .isEqualTo(classifier.distributionForInstance(new DenseInstance(data.get(0))));
    assertThatThrownBy(() -> classifier.distributionForInstance(new DenseInstance(2)))
        .hasMessageContaining("2 attributes");
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void theMeasuresCountRulesAndConditions(RuleClassifier classifier) throws Exception {
    classifier.buildClassifier(data(4, false));
    List<Rule> rules = classifier.model().rules();
    assertThat(Collections.list(classifier.enumerateMeasures()))
        .containsExactly("measureNumRules", "measureNumConditions");
    assertThat(classifier.getMeasure("measureNumRules")).isEqualTo(rules.size());
    assertThat(classifier.getMeasure("measureNumConditions"))
        .isEqualTo(rules.stream().mapToDouble(rule -> rule.conditions().size()).sum());
  }

  @Test
  void thirtyBuildsOnTwoThreadsLeaveNothingThatKeepsTheJvmAlive() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Instances data = data(4, false);
    BoostedPerturbationRules classifier = new BoostedPerturbationRules();
    double[] expected = first(classifier, data);
    classifier.setOptions(new String[] {"-num-slots", "2"});
    for (int build = 0; build < 30; build++) {
      classifier.buildClassifier(data);
      assertThat(classifier.distributionsForInstances(data)[0]).isEqualTo(expected);
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .allMatch(thread -> thread.isDaemon() || before.contains(thread));
  }

  @Test
  void updatingAndAggregatingGiveTheBatchModel() throws Exception {
    Instances data = data(2, true);
    Random random = new Random(2);
    data.forEach(instance -> instance.setWeight(random.nextDouble()));
    PerturbationRulesUpdateable batch = updateable(data);
    PerturbationRulesUpdateable stream = updateable(new Instances(data, 0));
    for (Instance instance : data) {
      stream.updateClassifier(instance);
      stream = (PerturbationRulesUpdateable) AbstractClassifier.makeCopy(stream);
    }
    PerturbationRulesUpdateable joined = updateable(new Instances(data, 50, data.size() - 50));
    joined.aggregate(updateable(new Instances(data, 0, 50))).finalizeAggregation();
    assertThat(stream.model()).isEqualTo(joined.model()).isEqualTo(batch.model());
    joined.updateClassifier(data.get(0));
    assertThat(joined.model()).isNotEqualTo(batch.model());
  }

  @Test
  void countsOfTheFirstReleaseGoOnLearning() throws Exception {
    PerturbationRulesUpdateable loaded =
        (PerturbationRulesUpdateable) load(fixture(new PerturbationRulesUpdateable()));
    List<String> premises = loaded.model().rules().stream().map(Rule::premise).toList();
    for (Instance instance : data(4, false)) {
      loaded.updateClassifier(instance);
    }
    PerturbationRulesUpdateable saved = (PerturbationRulesUpdateable) load(bytes(loaded));
    assertThat(saved.model()).isEqualTo(loaded.model());
    saved.aggregate(updateable(data(4, false)));
    assertThat(saved.model().outcomes()).map(Outcome::support).containsExactly(240.0, 120.0, 0.0);
    assertThat(saved.model().rules()).map(Rule::premise).containsAll(premises);
    assertThatThrownBy(() -> saved.updateClassifier(arff(header(4) + "red,-1,1,x,b\n", 4).get(0)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("column 'calls'");
  }

  /** 120 rows whose class is b if and only if the body has the word "class". */
  static Instances data(int classIndex, boolean sparse) throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder(header(classIndex));
    for (int row = 0; row < 120; row++) {
      boolean isB = row % 3 == 1;
      List<String> cells = new ArrayList<>();
      cells.add(List.of("red", "'a=b'", "'?'", "?").get(random.nextInt(4)));
      cells.add(random.nextInt(4) == 0 ? "2" : "0");
      cells.add(Integer.toString(random.nextInt(3)));
      cells.add(isB ? "'class \\\" a=b'" : "'plain ? words'");
      cells.add(classIndex, isB ? "b" : "a");
      text.append(String.join(",", cells)).append('\n');
    }
    Instances data = arff(text.toString(), classIndex);
    for (int row = 0; sparse && row < data.size(); row++) {
      data.set(row, new SparseInstance(data.get(row)));
    }
    return data;
  }

  private static String header(int classIndex) {
    List<String> attributes = new ArrayList<>(ATTRIBUTES);
    attributes.add(classIndex, "class {a,b,empty}");
    return "@relation r\n@attribute " + String.join("\n@attribute ", attributes) + "\n@data\n";
  }

  private static Instances arff(String text, int classIndex) throws IOException {
    Instances data = new Instances(new StringReader(text));
    data.setClassIndex(classIndex);
    return data;
  }

  private static double[] first(Classifier classifier, Instances data) throws Exception {
    classifier.buildClassifier(data);
    return classifier.distributionForInstance(data.get(0));
  }

  private static PerturbationRulesUpdateable updateable(Instances data) throws Exception {
    PerturbationRulesUpdateable classifier = new PerturbationRulesUpdateable();
    classifier.buildClassifier(data);
    return classifier;
  }

  private static byte[] bytes(Classifier classifier) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    SerializationHelper.write(bytes, classifier);
    return bytes.toByteArray();
  }

  /** A classifier with default options that was built on {@code data(4, false)}. */
  private static byte[] fixture(RuleClassifier kind) throws IOException {
    String name = kind.getClass().getSimpleName() + "-version-1.model";
    return Files.readAllBytes(SharedData.project("weka-package/src/test/resources/models/" + name));
  }

  private static RuleClassifier load(byte[] bytes) throws Exception {
    return (RuleClassifier) SerializationHelper.read(new ByteArrayInputStream(bytes));
  }
}
