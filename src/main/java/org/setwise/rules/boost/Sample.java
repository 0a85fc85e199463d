package org.setwise.rules.boost;

import java.util.Arrays;

/**
 * The rows that a search looks at. Rows that the model is wrong or unsure about are all taken; the
 * others are thinned in proportion to how little they matter, and weighted up to make good.
 *
 * <p>A row's residual and curvature are packed as two fixed-point halves of a {@code long}, so one
 * addition sums both.
 *
 * @param unit what 1 stands for in either half
 */
record Sample(int[] rows, long[] packed, long total, double unit) {
  /** A row is thinned when it matters less than this share of the mean. */
  private static final double THINNED_BELOW = 0.4;

  /** About the most rows that are taken. */
  private static final int MOST = 1 << 15;

  /** Neither half's sum can pass this. */
  private static final double RANGE = 1 << 29;

  /**
   * Takes every row at which the running importance passes a multiple of the threshold.
   *
   * @param phase from 0 to 1: which rows are taken
   */
  static Sample of(Loss loss, double phase) {
    int size = loss.rows();
    double mass = 0;
    for (int row = 0; row < size; row++) {
      mass += Math.abs(loss.residual(row)) + loss.curvature(row);
    }
    double threshold = mass * Math.max(THINNED_BELOW / size, 1.0 / MOST);
    double scale = RANGE / (mass + threshold);
    int[] rows = new int[Math.min(size, MOST + 2)];
    long[] packed = new long[rows.length];
    double carried = phase * threshold;
    int count = 0;
    long total = 0;
    for (int row = 0; row < size; row++) {
      double importance = Math.abs(loss.residual(row)) + loss.curvature(row);
      double factor = scale;
      if (importance < threshold) {
        carried += importance;
        if (carried < threshold) {
          continue;
        }
        carried -= threshold;
        factor *= threshold / importance;
      }
      rows[count] = row;
      packed[count] =
          ((long) (factor * loss.residual(row)) << Integer.SIZE)
              + (long) (factor * loss.curvature(row));
      total += packed[count++];
    }
    return new Sample(Arrays.copyOf(rows, count), Arrays.copyOf(packed, count), total, 1 / scale);
  }

  /** The residuals' half of a sum of packed rows. */
  static double pull(long sum) {
    return (int) (sum >> Integer.SIZE);
  }

  /** The curvatures' half. */
  static double weight(long sum) {
    return (int) sum;
  }
}
