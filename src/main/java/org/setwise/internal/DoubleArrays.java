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

  /** The values at these indices. */
  public static double[] select(double[] values, int[] indices) {
    double[] selected = new double[indices.length];
    for (int at = 0; at < indices.length; at++) {
      selected[at] = values[indices[at]];
    }
    return selected;
  }

  /** The index of the first value that is negative or not finite, or -1. */
  public static int firstNonWeight(double[] values) {
    return IntArrays.firstWhere(
        values.length, at -> values[at] < 0 || !Double.isFinite(values[at]));
  }
}
