package org.setwise.internal;

/** What {@link java.util.Arrays} lacks for counts, weights and scores. */
public final class DoubleArrays {
  private DoubleArrays() {}

  /** The plain sum from left to right. A stream's is slower, and rounds in another way. */
  public static double sum(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum;
  }
}
