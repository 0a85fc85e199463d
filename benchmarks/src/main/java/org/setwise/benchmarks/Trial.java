package org.setwise.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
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

  static Trial of(Classifier classifier, Instances train, Instances test) throws Exception {
    Evaluation evaluation = new Evaluation(train);
    Callable<Classifier> training =
        () -> {
          classifier.buildClassifier(train);
          return classifier;
        };
    double trained = Stopwatch.time(training).seconds();
    double tested = Stopwatch.time(() -> evaluation.evaluateModel(classifier, test)).seconds();
    double rules = classifier instanceof BoostedPerturbationRules ours ? ours.measureNumRules() : 0;
    return new Trial(evaluation, trained, tested, rules);
  }

  /** A trial for each of five stratified folds, for each seed from 1. */
  static List<Trial> crossValidated(Classifier classifier, Instances data, int seeds)
      throws Exception {
    List<Trial> trials = new ArrayList<>();
    for (int seed = 1; seed <= seeds; seed++) {
      Random random = new Random(seed);
      Instances shuffled = new Instances(data);
      shuffled.randomize(random);
      shuffled.stratify(FOLDS);
      for (int fold = 0; fold < FOLDS; fold++) {
        Instances train = shuffled.trainCV(FOLDS, fold, random);
        trials.add(of(classifier, train, shuffled.testCV(FOLDS, fold)));
      }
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
