package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Numbers;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.classifiers.bayes.NaiveBayes;
import weka.classifiers.bayes.NaiveBayesMultinomial;
import weka.classifiers.bayes.NaiveBayesMultinomialText;
import weka.classifiers.meta.FilteredClassifier;
import weka.classifiers.rules.PerturbationRules;
import weka.core.BatchPredictor;
import weka.core.Instances;
import weka.filters.unsupervised.attribute.StringToWordVector;

/** The one-pass rules beside Weka's naive Bayes classifiers, and what each interface costs. */
final class OnePassBenchmark implements Benchmark {
  private static final int FOLDS = 5;
  private static final int RUNS = 21;
  private static final int LARGE_ROWS = 1_000_000;
  private static final int PEER_ROWS = 100_000;
  private static final int LARGE_COLUMNS = 20;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    text(data.resolve("text"), figures);
    tables(data.resolve("tables"), figures);
    large(figures);
  }

  private static void text(Path folder, Figures figures) throws Exception {
    double ours = 0;
    double theirs = 0;
    List<Instances> sets = new ArrayList<>();
    for (String name : ClassifiedData.TEXT_SETS) {
      ClassifiedData.Halves set = ClassifiedData.text(folder, name);
      Instances train = set.train();
      Instances test = set.test();
      ours +=
          Trial.of(new PerturbationRules(), train, test).accuracy()
              / ClassifiedData.TEXT_SETS.size();
      theirs +=
          Trial.of(multinomialOnAllWords(), train, test).accuracy()
              / ClassifiedData.TEXT_SETS.size();
      trainingSeconds(new NaiveBayesMultinomialText(), train, 1);
      sets.add(train);
    }
    // Both sides have now run on every set, so neither is timed while it is being compiled.
    for (Instances train : sets) {
      double[] seconds =
          Stopwatch.inTurns(
              RUNS,
              training(new PerturbationRules(), train),
              training(new NaiveBayesMultinomialText(), train));
      figures.speedUp(
          "training on raw text, " + train.relationName(),
          seconds[0],
          "NaiveBayesMultinomialText",
          seconds[1],
          2);
    }
    figures.lead("mean accuracy, four text sets", ours, "NaiveBayesMultinomial", theirs, 1);
  }

  private static void tables(Path folder, Figures figures) throws Exception {
    List<Instances> tables = ClassifiedData.tables(folder);
    double ours = 0;
    double theirs = 0;
    for (Instances table : tables) {
      ours += crossValidated(new PerturbationRules(), table) / tables.size();
      theirs += crossValidated(new NaiveBayes(), table) / tables.size();
    }
    figures.lead("mean accuracy, " + tables.size() + " tables", ours, "NaiveBayes", theirs, 2);
  }

  private static void large(Figures figures) throws Exception {
    Dataset data = generated();
    String size = "a million rows of " + LARGE_COLUMNS + " numbers";
    Stopwatch.Timed<RuleModel> engine = Stopwatch.median(3, () -> learn(data, 1));
    double onTwo = Stopwatch.median(3, () -> learn(data, 2)).seconds();
    figures.speedUp("training on two threads, " + size, onTwo, "one", engine.seconds(), 1.6);
    Instances instances = WekaTables.instances(data, "large");
    PerturbationRules rules = new PerturbationRules();
    double training = trainingSeconds(rules, instances, 3);
    figures.atMost("training in Weka, times the engine", training / engine.seconds(), 2);
    double predicting =
        Stopwatch.median(3, () -> engine.result().predict(data.features(), Run.single())).seconds();
    figures.atMost(
        "predicting in Weka, times the engine",
        predictionSeconds(rules, instances) / predicting,
        2);
    besideNaiveBayes(new Instances(instances, 0, PEER_ROWS), figures);
  }

  private static void besideNaiveBayes(Instances data, Figures figures) throws Exception {
    String size = Numbers.grouped(data.size()) + " rows of " + LARGE_COLUMNS + " numbers";
    PerturbationRules rules = new PerturbationRules();
    NaiveBayes bayes = new NaiveBayes();
    figures.speedUp(
        "training in Weka, " + size,
        trainingSeconds(rules, data, 3),
        "NaiveBayes",
        trainingSeconds(bayes, data, 3),
        2);
    figures.speedUp(
        "predicting in Weka, " + size,
        predictionSeconds(rules, data),
        "NaiveBayes",
        predictionSeconds(bayes, data),
        2);
  }

  private static double predictionSeconds(BatchPredictor classifier, Instances data)
      throws Exception {
    return Stopwatch.median(3, () -> classifier.distributionsForInstances(data)).seconds();
  }

  /** Three classes whose normal measurements, of three decimals, have shifted means. */
  private static Dataset generated() {
    Random random = new Random(1);
    int[] classes = random.ints(LARGE_ROWS, 0, 3).toArray();
    List<Column> columns = new ArrayList<>();
    for (int column = 0; column < LARGE_COLUMNS; column++) {
      double shift = random.nextDouble();
      double[] values =
          IntStream.of(classes)
              .mapToDouble(code -> Math.rint(1000 * (code * shift + random.nextGaussian())) / 1000)
              .toArray();
      columns.add(NumericColumn.of("x" + column, values));
    }
    return Dataset.of(
        new Table(columns, LARGE_ROWS),
        new NominalColumn("class", List.of("a", "b", "c"), classes));
  }

  private static RuleModel learn(Dataset data, int threads) {
    return OnePassLearner.learn(data, OnePassOptions.DEFAULTS, Run.of(threads));
  }

  private static Classifier multinomialOnAllWords() throws Exception {
    StringToWordVector words = new StringToWordVector();
    words.setOptions(new String[] {"-C", "-L", "-W", "1000000", "-P", "word="});
    FilteredClassifier classifier = new FilteredClassifier();
    classifier.setFilter(words);
    classifier.setClassifier(new NaiveBayesMultinomial());
    return classifier;
  }

  private static double crossValidated(Classifier classifier, Instances data) throws Exception {
    Evaluation evaluation = new Evaluation(data);
    evaluation.crossValidateModel(classifier, data, FOLDS, new Random(1));
    return evaluation.pctCorrect();
  }

  private static double trainingSeconds(Classifier classifier, Instances data, int runs)
      throws Exception {
    return Stopwatch.median(runs, training(classifier, data)).seconds();
  }

  private static Callable<Classifier> training(Classifier classifier, Instances data) {
    return () -> {
      classifier.buildClassifier(data);
      return classifier;
    };
  }
}
