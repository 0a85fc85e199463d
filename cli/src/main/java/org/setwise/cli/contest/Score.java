package org.setwise.cli.contest;

import weka.experiment.PairedStats;
import weka.experiment.PairedStatsCorrected;

/**
 * How one classifier did on all folds.
 *
 * @param accuracy in percent
 * @param rules the mean over the folds, or NaN for a model that does not count rules
 * @param kilobytes the first fold's model, serialised
 * @param trainSeconds processor time, all folds together
 * @param samples the accuracy on each fold; with a single fold, each test row's weight if it is
 *     right, or else 0
 * @param testToTrain the ratio of test rows to training rows in all folds; 0 with a single fold
 */
public record Score(
    double accuracy,
    double macroF1,
    double logLoss,
    double rules,
    double kilobytes,
    double trainSeconds,
    double predictSeconds,
    double[] samples,
    double testToTrain) {
  /** The level at which a difference is called one. */
  public static final double SIGNIFICANCE = 0.05;

  public double seconds() {
    return trainSeconds + predictSeconds;
  }

  /**
   * The two-sided p-value of the difference in accuracy: a paired t-test with the variance
   * corrected for overlapping training sets (Nadeau and Bengio, 2003), as in Weka's Experimenter.
   */
  public double pValue(Score other) {
    if (samples.length < 2) {
      return Double.NaN;
    }
    PairedStats test = new PairedStatsCorrected(SIGNIFICANCE, testToTrain);
    test.add(samples, other.samples);
    test.calculateDerived();
    return test.differencesProbability;
  }
}
