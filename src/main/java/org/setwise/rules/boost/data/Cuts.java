package org.setwise.rules.boost.data;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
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
    IntStream known = IntStream.range(0, values.length).filter(row -> !Double.isNaN(values[row]));
    // Adding zero sorts -0 as 0.
    this.rows = IntArrays.sortedBy(known.limit(MAX_ROWS), row -> values[row] + 0.0);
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
}
