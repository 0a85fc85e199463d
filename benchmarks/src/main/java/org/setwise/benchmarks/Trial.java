package org.setwise.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.setwise.cli.contest.Fold;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.classifiers.evaluation.NominalPrediction;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.core.Instances;

/**
 * One classifier trained and tested once.
 *
 * @param rules the size of the model, if it is ours
 */
record Trial(Evaluation evaluation, double trainingSeconds, double testingSeconds, double rules) {
  private static final int FOLDS = 5;

  /** The log loss counts a smaller probability as this, since a forest's votes can be 0. */
  private static final double LEAST_PROBABILITY = 1e-3;

  static Trial of(Classifier classifier, Fold fold) throws Exception {
    Evaluation evaluation = new Evaluation(fold.train());

    double trained = Stopwatch.time(training(classifier, fold.train())).seconds();
    double tested =
        Stopwatch.time(() -> evaluation.evaluateModel(classifier, fold.test())).seconds();
    double rules = classifier instanceof BoostedPerturbationRules ours ? ours.measureNumRules() : 0;
    return new Trial(evaluation, trained, tested, rules);
  }

  /** The work of building a classifier. */
  static Callable<Classifier> training(Classifier classifier, Instances data) {
    return () -> {
      classifier.buildClassifier(data);
      return classifier;
    };
  }

  /** A trial for each of five stratified folds, for each seed from 1. */
  static List<Trial> crossValidated(Classifier classifier, Instances data, int seeds)
      throws Exception {
    List<Trial> trials = new ArrayList<>();
    for (Supplier<Fold> fold : Fold.stratified(data, FOLDS, seeds, 1)) {
      trials.add(of(classifier, fold.get()));
    }
    return trials;
  }

  static double mean(List<Trial> trials, ToDoubleFunction<Trial> figure) {
    return trials.stream().mapToDouble(figure).average().orElseThrow();
  }

  double accuracy() {
    return evaluation.pctCorrect();
  }

  double seconds() {
    return trainingSeconds + testingSeconds;
  }

  double logLoss() {
    return evaluation.predictions().stream()
        .map(NominalPrediction.class::cast)
        .mapToDouble(row -> row.distribution()[(int) row.actual()])
        .map(probability -> -Math.log(Math.max(LEAST_PROBABILITY, probability)))
        .average()
        .orElseThrow();
  }
}
