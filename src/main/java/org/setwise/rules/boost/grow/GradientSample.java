package org.setwise.rules.boost.grow;

import java.util.Arrays;
import org.setwise.rules.boost.fit.SoftmaxLoss;

/**
 * The rows on which splits are searched, by importance sampling. A row's importance is {@code
 * |gradient| + hessian}. Rows above a threshold are all taken; the others are taken in proportion
 * to their importance, and weighted up so that sums stay unbiased.
 *
 * <p>A row's gradient and hessian are packed as two fixed-point halves of a {@code long}, so one
 * addition sums both.
 *
 * @param total the sum of the packed rows
 * @param unit what 1 stands for in either half
 */
record GradientSample(int[] rows, long[] packed, long total, double unit) {
  /** The threshold as a share of the mean importance, unless that would take too many rows. */
  private static final double KEPT_FROM = 0.4;

  /** About the most rows that are taken. */
  private static final int MAX_ROWS = 1 << 15;

  /** Neither half's sum can pass this. */
  private static final double RANGE = 1 << 29;

  /**
   * Systematic sampling: takes each row at which the running importance passes a multiple of the
   * threshold.
   *
   * @param phase where the running sum starts, from 0 to 1 threshold
   */
  static GradientSample of(SoftmaxLoss loss, double phase) {
    int size = loss.rows();
    double totalImportance = 0;
    for (int row = 0; row < size; row++) {
      totalImportance += Math.abs(loss.gradient(row)) + loss.hessian(row);
    }
    double threshold = totalImportance * Math.max(KEPT_FROM / size, 1.0 / MAX_ROWS);
    double scale = RANGE / (totalImportance + threshold);
    int[] rows = new int[Math.min(size, MAX_ROWS + 2)];
    long[] packed = new long[rows.length];
    double carried = phase * threshold;
    int count = 0;
    long total = 0;
    for (int row = 0; row < size; row++) {
      double importance = Math.abs(loss.gradient(row)) + loss.hessian(row);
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
          ((long) (factor * loss.gradient(row)) << Integer.SIZE)
              + (long) (factor * loss.hessian(row));
      total += packed[count++];
    }
    return new GradientSample(
        Arrays.copyOf(rows, count), Arrays.copyOf(packed, count), total, 1 / scale);
  }

  /** The gradient of a sum of packed rows, in units. */
  static double gradient(long sum) {
    return (int) (sum >> Integer.SIZE);
  }

  /** Its hessian, in units. */
  static double hessian(long sum) {
    return (int) sum;
  }
}
