package org.setwise.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.cli.contest.Fold;
import org.setwise.cli.contest.Score;
import weka.classifiers.Classifier;
import weka.core.Instances;

/** One classifier's score on each of several tables. */
record CrossValidation(String name, List<Score> byTable) {
  /** Gives a score on one table's folds. */
  private interface Scorer {
    Score on(List<Supplier<Fold>> folds) throws Exception;
  }

  static CrossValidation of(Callable<Classifier> fresh, List<Instances> tables, int seeds)
      throws Exception {
    return of(
        fresh.call().getClass().getSimpleName(), folds -> Scores.of(fresh, folds), tables, seeds);
  }

  private static CrossValidation of(String name, Scorer scorer, List<Instances> tables, int seeds)
      throws Exception {
    List<Score> byTable = new ArrayList<>();
    for (Instances table : tables) {
      byTable.add(scorer.on(Scores.folds(table, seeds)));
    }
    return new CrossValidation(name, byTable);
  }

  /** See {@link Scores#inPython}. */
  static CrossValidation inPython(String model, List<Instances> tables, int seeds)
      throws Exception {
    return of(model, folds -> Scores.inPython(model, folds), tables, seeds);
  }

  /** Prints the accuracy on each table beside a peer's. */
  void leadOnEach(List<Instances> tables, CrossValidation peer, Figures figures) {
    for (int at = 0; at < tables.size(); at++) {
      String figure = "accuracy, " + tables.get(at).relationName();
      figures.lead(figure, byTable.get(at).accuracy(), peer.name, peer.byTable.get(at).accuracy());
    }
  }

  double[] each(ToDoubleFunction<Score> figure) {
    return byTable.stream().mapToDouble(figure).toArray();
  }

  double mean(ToDoubleFunction<Score> figure) {
    return Scores.mean(byTable, figure);
  }

  double accuracy() {
    return mean(Score::accuracy);
  }

  /** Processor time for training and testing on every fold of every table. */
  double seconds() {
    return StatUtils.sum(each(Score::seconds));
  }
}
