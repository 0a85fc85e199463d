package org.setwise.rules.boost.data;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.lucene.util.NumericUtils;
import org.setwise.internal.DoubleArrays;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Field;

/**
 * Supervised discretisation: chooses the thresholds that rules may use on a numeric column. The
 * sorted values are divided recursively where the classes' cumulative counts deviate most from
 * their expectation, as in a CUSUM test for a change point. That finds a sharp class boundary
 * exactly, cuts near the median where there is none, and leaves a range of one class whole.
 */
final class Cuts {
  /** The depth of the recursion, so a column has at most 2^7 bins. */
  private static final int MAX_DEPTH = 7;

  /** A bin that holds at most 1/64 of the weight, or more on few rows, counts as small. */
  private static final int MAX_SMOOTH_BINS = 64;

  /** Cuts are chosen on this many rows: more would not move them. */
  private static final int MAX_ROWS = 1 << 16;

  /** A small bin is divided only if the two sides differ by this chi-square. */
  private static final double MIN_CHI_SQUARE = 8;

  private final Field field;
  private final TrainingSet training;
  private final double[] values;
  private final int[] rows;
  private final double smallBinWeight;
  private final DoubleStream.Builder cuts = DoubleStream.builder();

  private Cuts(Field field, double[] values, TrainingSet training) {
    this.field = field;
    this.training = training;
    this.values = values;
    this.rows = sortedSample(values);
    double bins = Math.min(MAX_SMOOTH_BINS, 2 * Math.cbrt(training.totalWeight()));
    this.smallBinWeight = DoubleArrays.sum(training.classWeights(rows)) / bins;
  }

  /** The thresholds, ascending. NaN is missing. */
  static double[] of(Field field, double[] values, TrainingSet training) {
    Cuts search = new Cuts(field, values, training);
    search.divide(0, search.rows.length, MAX_DEPTH);
    return search.cuts.build().toArray();
  }

  /** Maximises the sum over classes of (left - share * total)^2, at O(1) a row. */
  private void divide(int from, int to, int depth) {
    if (depth == 0 || to - from < 2 || values[rows[from]] == values[rows[to - 1]]) {
      return;
    }
    double[] totals = training.classWeights(Arrays.copyOfRange(rows, from, to));
    double total = DoubleArrays.sum(totals);
    double totalSquares = 0;
    for (double weight : totals) {
      totalSquares += weight * weight;
    }
    double impurity = 1 - totalSquares / (total * total);
    if (impurity < 1e-12) {
      return;
    }
    double[] left = new double[totals.length];
    double leftSquares = 0;
    double products = 0;
    double share = 0;
    double best = -1;
    double bestShare = 0;
    int cut = to;
    for (int at = from + 1; at < to; at++) {
      int row = rows[at - 1];
      int label = training.classOf()[row];
      double weight = training.weights()[row];
      leftSquares += weight * (2 * left[label] + weight);
      left[label] += weight;
      products += weight * totals[label];
      share += weight / total;
      double deviation = leftSquares - share * (2 * products - share * totalSquares);
      if (values[row] != values[rows[at]] && (deviation > best || cut == to)) {
        best = deviation;
        bestShare = share;
        cut = at;
      }
    }
    if (total > smallBinWeight
        || best > MIN_CHI_SQUARE * impurity * total * bestShare * (1 - bestShare)) {
      divide(from, cut, depth - 1);
      cuts.add(Thresholds.between(field, values[rows[cut - 1]], values[rows[cut]]));
      divide(cut, to, depth - 1);
    }
  }

  /**
   * The first rows that have a value, by value. Each key is a value's leading bits and the row's
   * position, so that the sort is primitive: with a comparator, training takes up to half as long
   * again.
   */
  private static int[] sortedSample(double[] values) {
    int[] known = new int[Math.min(values.length, MAX_ROWS)];
    long[] keys = new long[known.length];
    int count = 0;
    for (int row = 0; row < values.length && count < MAX_ROWS; row++) {
      if (!Double.isNaN(values[row])) {
        keys[count] = (ordered(values[row]) & -MAX_ROWS) | count;
        known[count++] = row;
      }
    }
    Arrays.sort(keys, 0, count);
    // Runs of equal leading bits are sorted again, by the bits that the position replaced.
    int[] sorted = new int[count];
    for (int from = 0, to = 0; from < count; from = to) {
      long head = keys[from] & -MAX_ROWS;
      for (; to < count && (keys[to] & -MAX_ROWS) == head; to++) {
        int row = known[(int) (keys[to] - head)];
        keys[to] = (ordered(values[row]) - head) << Integer.SIZE | row;
      }
      if (to - from > 1) {
        Arrays.sort(keys, from, to);
      }
      for (int at = from; at < to; at++) {
        sorted[at] = (int) keys[at];
      }
    }
    return sorted;
  }

  /** Bits that sort as the numbers do, with -0 as 0. */
  private static long ordered(double value) {
    return NumericUtils.doubleToSortableLong(value + 0.0);
  }
}
