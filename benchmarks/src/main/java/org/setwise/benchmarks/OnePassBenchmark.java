package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.setwise.cli.contest.Fold;
import org.setwise.internal.Numbers;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.classifiers.bayes.NaiveBayes;
import weka.classifiers.bayes.NaiveBayesMultinomial;
import weka.classifiers.bayes.NaiveBayesMultinomialText;
import weka.classifiers.rules.PerturbationRules;
import weka.classifiers.rules.PerturbationRulesUpdateable;
import weka.core.Instances;

/** The one-pass rules beside Weka's naive Bayes classifiers. */
final class OnePassBenchmark implements Benchmark {
  private static final int RUNS = 21;
  private static final int LARGE_RUNS = 7;
  private static final int LARGE_ROWS = 1_000_000;
  private static final int PEER_ROWS = 100_000;
  private static final int LARGE_COLUMNS = 20;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    text(data.resolve("text"), figures);
    List<Instances> tables = ClassifiedData.tables(data.resolve("tables"));
    CrossValidation ours = CrossValidation.of(PerturbationRules::new, tables, 1);
    CrossValidation bayes = CrossValidation.of(NaiveBayes::new, tables, 1);
    figures.lead("mean accuracy on the tables", ours.accuracy(), bayes.name(), bayes.accuracy(), 2);
    large(figures);
    if (!BRIEF) {
      updateable(tables, ours, figures);
    }
  }

  private static void text(Path folder, Figures figures) throws Exception {
    double ours = 0;
    double theirs = 0;
    List<Instances> sets = new ArrayList<>();
    for (String name : ClassifiedData.TEXT_SETS) {
      Fold set = ClassifiedData.text(folder, name);
      Instances train = set.train();
      ours += Scores.of(PerturbationRules::new, set).accuracy() / ClassifiedData.TEXT_SETS.size();
      theirs +=
          Scores.of(NaiveBayesMultinomial::new, set).accuracy() / ClassifiedData.TEXT_SETS.size();
      new NaiveBayesMultinomialText().buildClassifier(train);
      sets.add(train);
    }
    // Both sides have now run on every set, so neither is timed while it is being compiled.
    for (Instances train : sets) {
      double[] seconds =
          Stopwatch.inTurns(
              RUNS,
              Scores.training(new PerturbationRules(), train),
              Scores.training(new NaiveBayesMultinomialText(), train));
      figures.speedUp(
          "training on raw text, " + train.relationName(),
          seconds[0],
          "NaiveBayesMultinomialText",
          seconds[1],
          2);
    }
    figures.lead("mean accuracy, four text sets", ours, "NaiveBayesMultinomial", theirs, 1);
  }

  private static void updateable(List<Instances> tables, CrossValidation batch, Figures figures)
      throws Exception {
    CrossValidation rowByRow = CrossValidation.of(PerturbationRulesUpdateable::new, tables, 1);
    for (int at = 0; at < tables.size(); at++) {
      figures.lead(
          "updateable accuracy, " + tables.get(at).relationName(),
          rowByRow.byTable().get(at).accuracy(),
          batch.name(),
          batch.byTable().get(at).accuracy(),
          -3);
    }
  }

  private static void large(Figures figures) throws Exception {
    Dataset data = generated();
    String size = "a million rows of " + LARGE_COLUMNS + " numbers";
    double[] seconds = Stopwatch.inTurns(LARGE_RUNS, () -> learn(data, 2), () -> learn(data, 1));
    figures.speedUp("training on two threads, " + size, seconds[0], "one", seconds[1], 1.6);
    besideNaiveBayes(
        WekaTables.instances(data.select(IntStream.range(0, PEER_ROWS).toArray()), "large"),
        figures);
  }

  private static void besideNaiveBayes(Instances data, Figures figures) throws Exception {
    String size = Numbers.grouped(data.size()) + " rows of " + LARGE_COLUMNS + " numbers";
    PerturbationRules rules = new PerturbationRules();
    NaiveBayes bayes = new NaiveBayes();
    double[] training =
        Stopwatch.inTurns(LARGE_RUNS, Scores.training(rules, data), Scores.training(bayes, data));
    figures.speedUp("training in Weka, " + size, training[0], "NaiveBayes", training[1], 2);
    double[] predicting =
        Stopwatch.inTurns(
            3,
            () -> rules.distributionsForInstances(data),
            () -> bayes.distributionsForInstances(data));
    figures.speedUp("predicting in Weka, " + size, predicting[0], "NaiveBayes", predicting[1], 2);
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
}
