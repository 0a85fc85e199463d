package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;
import org.setwise.weka.RuleClassifier;
import weka.classifiers.Classifier;
import weka.classifiers.CostMatrix;
import weka.classifiers.Evaluation;
import weka.classifiers.meta.AdaBoostM1;
import weka.classifiers.meta.CostSensitiveClassifier;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.PerturbationRules;
import weka.classifiers.rules.PerturbationRulesUpdateable;
import weka.classifiers.trees.DecisionStump;
import weka.classifiers.trees.J48;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.Range;
import weka.experiment.ClassifierSplitEvaluator;
import weka.experiment.CrossValidationResultProducer;
import weka.experiment.InstancesResultListener;
import weka.experiment.PairedCorrectedTTester;
import weka.filters.Filter;
import weka.filters.supervised.instance.ClassBalancer;

/** Row weights, streams and significance, on whole files in the command line and in Weka. */
class WeightedRulesTest {

  @TempDir private Path folder = Path.of("");

  @Test
  void weightedNoiseGetsNoRules() throws Exception {
    assertThat(Call.csv("train", Cases.file("noise-weighted.arff"))).isEmpty();
    Instances noise = read(Cases.file("noise.arff"));
    BoostedPerturbationRules rules = new BoostedPerturbationRules();
    rules.buildClassifier(balanced(noise));
    assertThat(rules.measureNumRules()).isZero();
    CostSensitiveClassifier costly = new CostSensitiveClassifier();
    costly.setClassifier(rules);
    costly.setCostMatrix(CostMatrix.parseMatlab("[0 1; 20 0]"));
    costly.buildClassifier(noise);
    assertThat(rules.measureNumRules()).isZero();
    noise.forEach(row -> row.setWeight(1000));
    assertThat(Call.csv("train", write(noise))).isEmpty();
  }

  @Test
  void aNoteOffersToTakeWholeWeightsAsCounts() throws Exception {
    Path cells =
        Files.writeString(
            folder.resolve("cells.arff"),
            "@relation r\n@attribute deck {upper,lower}\n@attribute class {lived,died}\n@data\n"
                + "upper,lived,{900}\nupper,died,{100}\nlower,lived,{300}\nlower,died,{700}\n");
    assertThat(Call.of("train", cells).err()).contains("add --weights-are-counts");
    Call counted = Call.of("train", cells, "--weights-are-counts");
    assertThat(counted.out()).contains("(1200 rows)", "IF deck");
    assertThat(counted.err()).doesNotContain("weights");
    assertThat(Call.of("train", Cases.file("noise-weighted.arff")).err()).doesNotContain("weights");
    for (RuleClassifier rules :
        List.of(
            new BoostedPerturbationRules(),
            new PerturbationRules(),
            new PerturbationRulesUpdateable())) {
      rules.buildClassifier(read(cells));
      assertThat(rules.toString()).contains("add -weights-are-counts", "(2.4 rows)");
      rules.setOptions(new String[] {"-weights-are-counts"});
      rules.buildClassifier(read(cells));
      assertThat(rules.toString()).contains("(1200 rows)", "IF deck").doesNotContain("Note");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"credit-g", "diabetes", "vote"})
  void realPatternsSurviveBalancingAndAdaBoost(String name) throws Exception {
    Instances data = read(SharedData.file("tables/" + name + ".arff"));
    Instances balanced = balanced(data);
    assertThat(crossValidated(new BoostedPerturbationRules(), balanced).areaUnderROC(0))
        .isGreaterThan(crossValidated(new J48(), balanced).areaUnderROC(0));
    AdaBoostM1 boosting = new AdaBoostM1();
    boosting.setClassifier(new BoostedPerturbationRules());
    assertThat(crossValidated(boosting, data).pctCorrect())
        .isGreaterThan(crossValidated(new DecisionStump(), data).pctCorrect() - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"vehicle", "segment", "spambase"})
  void theUpdateableFormIsAsAccurateOnMeasurements(String name) throws Exception {
    Instances data = read(SharedData.file("tables/" + name + ".arff"));
    assertThat(crossValidated(new PerturbationRulesUpdateable(), data).pctCorrect())
        .isCloseTo(crossValidated(new PerturbationRules(), data).pctCorrect(), within(1.0));
    PerturbationRulesUpdateable batch = new PerturbationRulesUpdateable();
    batch.buildClassifier(data);
    PerturbationRulesUpdateable stream = new PerturbationRulesUpdateable();
    stream.buildClassifier(new Instances(data, 0));
    for (Instance row : data) {
      stream.updateClassifier(row);
    }
    assertThat(stream.distributionForInstance(data.get(0)))
        .isEqualTo(batch.distributionsForInstances(data)[0]);
    assertThat(stream.model()).isEqualTo(batch.model());
  }

  @Test
  void theBenchmarksPValueIsTheExperimenters() throws Exception {
    Instances data = small();
    InstancesResultListener listener = new InstancesResultListener();
    listener.setOutputFile(folder.resolve("results.arff").toFile());
    CrossValidationResultProducer producer = new CrossValidationResultProducer();
    ClassifierSplitEvaluator evaluator = new ClassifierSplitEvaluator();
    producer.setSplitEvaluator(evaluator);
    producer.setInstances(data);
    producer.setResultListener(listener);
    producer.preProcess();
    for (Classifier classifier : List.of(new BoostedPerturbationRules(), new J48())) {
      evaluator.setClassifier(classifier);
      for (int run = 1; run <= 10; run++) {
        producer.doRun(run);
      }
    }
    producer.postProcess();
    Instances results = read(folder.resolve("results.arff"));
    PairedCorrectedTTester tester = new PairedCorrectedTTester();
    tester.setInstances(results);
    tester.setRunColumn(results.attribute("Key_Run").index());
    tester.setFoldColumn(results.attribute("Key_Fold").index());
    tester.setDatasetKeyColumns(new Range("" + (results.attribute("Key_Dataset").index() + 1)));
    tester.setResultsetKeyColumns(new Range("" + (results.attribute("Key_Scheme").index() + 1)));
    double expected =
        tester.calculateStatistics(
                results.get(0), 0, 1, results.attribute("Percent_correct").index())
            .differencesProbability;
    String p =
        Call.csv("benchmark", write(data), "--repeats", 10, "--against", "J48")
            .get(3)
            .getField("p_value");
    assertThat(Double.parseDouble(p)).isBetween(0.001, 0.9).isCloseTo(expected, within(1e-6));
  }

  @Test
  void theBenchmarkIgnoresTheUnitOfTheWeights() throws IOException {
    List<String> expected = benchmark(1);
    for (double factor : new double[] {0.001, 0.5, 1000}) {
      assertThat(benchmark(factor)).isEqualTo(expected);
    }
  }

  private List<String> benchmark(double factor) throws IOException {
    Instances data = small();
    Random random = new Random(1);
    data.forEach(row -> row.setWeight(factor * random.nextInt(1, 5)));
    List<String> columns = List.of("accuracy", "macro_f1", "log_loss", "rules", "p_value");
    return Call.csv("benchmark", write(data), "--folds", 3).stream()
        .flatMap(row -> columns.stream().map(row::getField))
        .toList();
  }

  /** 41 rows, so that the first of ten folds is the largest. */
  private static Instances small() throws IOException {
    Random random = new Random(5);
    StringBuilder text =
        new StringBuilder("@relation r\n@attribute x numeric\n@attribute y numeric\n");
    text.append("@attribute class {a,b}\n@data\n");
    for (int row = 0; row < 41; row++) {
      int shift = row % 2 * 30;
      text.append(random.nextInt(50) + shift).append(',').append(random.nextInt(50) + shift);
      text.append(shift == 0 ? ",a\n" : ",b\n");
    }
    return parse(text.toString());
  }

  private static Evaluation crossValidated(Classifier classifier, Instances data) throws Exception {
    Evaluation evaluation = new Evaluation(data);
    evaluation.crossValidateModel(classifier, data, 3, new Random(1));
    return evaluation;
  }

  private static Instances balanced(Instances data) throws Exception {
    ClassBalancer balancer = new ClassBalancer();
    balancer.setInputFormat(data);
    return Filter.useFilter(data, balancer);
  }

  private static Instances read(Path file) throws IOException {
    return parse(Files.readString(file));
  }

  private static Instances parse(String arff) throws IOException {
    Instances data = new Instances(new StringReader(arff));
    data.setClassIndex(data.numAttributes() - 1);
    return data;
  }

  private Path write(Instances data) throws IOException {
    return Files.writeString(folder.resolve("data.arff"), data.toString());
  }
}
