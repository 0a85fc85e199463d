package org.setwise.cli.contest;

import java.util.Arrays;
import java.util.stream.IntStream;
import weka.core.Utils;

/** Scores predictions, each by its row's weight. */
public final class Tally {
  /** The least probability that the log loss counts, so that one certain mistake stays finite. */
  private static final double FLOOR = 1e-15;

  private final double[] actual;
  private final double[] predicted;
  private final double[] right;
  private double loss;

  public Tally(int classes) {
    actual = new double[classes];
    predicted = new double[classes];
    right = new double[classes];
  }

  /** Returns whether the prediction is right. All zeros, Weka's "unclassified", is wrong. */
  public boolean add(double[] probabilities, int truth, double weight) {
    int best = Utils.maxIndex(probabilities);
    boolean classified = probabilities[best] > 0;
    actual[truth] += weight;
    predicted[best] += classified ? weight : 0;
    loss -= weight * Math.log(Math.max(FLOOR, probabilities[truth]));
    boolean correct = classified && best == truth;
    right[truth] += correct ? weight : 0;
    return correct;
  }

  /** In percent. */
  public double accuracy() {
    return 100 * Arrays.stream(right).sum() / Arrays.stream(actual).sum();
  }

  /** The mean F1 of the classes that occur or are predicted. */
  public double macroF1() {
    return IntStream.range(0, actual.length)
        .filter(label -> actual[label] + predicted[label] > 0)
        .mapToDouble(label -> 2 * right[label] / (actual[label] + predicted[label]))
        .average()
        .orElse(Double.NaN);
  }

  /** In natural units, for each row. */
  public double logLoss() {
    return loss / Arrays.stream(actual).sum();
  }
}
