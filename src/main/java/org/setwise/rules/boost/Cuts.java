package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.setwise.internal.DoubleArrays;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Field;

/**
 * Chooses the thresholds that rules may use on a numeric column. The sorted values are halved again
 * and again where the classes' cumulative counts stray furthest from their shares. That finds a
 * sharp class boundary exactly, cuts near the median where there is none, and leaves a stretch of
 * one class whole.
 */
final class Cuts {
  /** The halvings, so a column has at most 2^7 intervals. */
  private static final int DEPTH = 7;

  /** Without a sharp boundary, halving ends at this part of the column, or sooner on few rows. */
  private static final int MOST_STRETCHES = 64;

  /** Cuts are chosen on this many rows: more would not move them. */
  private static final int SAMPLE = 1 << 16;

  /** The chi-square at which even a short stretch is cut. */
  private static final double SHARP = 8;

  private final Field field;
  private final Examples examples;
  private final double[] values;
  private final int[] rows;
  private final double shortStretch;
  private final DoubleStream.Builder cuts = DoubleStream.builder();

  private Cuts(Field field, double[] values, Examples examples) {
    this.field = field;
    this.examples = examples;
    this.values = values;
    this.rows = sortedSample(values);
    double stretches = Math.min(MOST_STRETCHES, 2 * Math.cbrt(examples.totalWeight()));
    this.shortStretch = DoubleArrays.sum(examples.classWeights(rows)) / stretches;
  }

  /** The thresholds, ascending. NaN is missing. */
  static double[] of(Field field, double[] values, Examples examples) {
    Cuts search = new Cuts(field, values, examples);
    search.halve(0, search.rows.length, DEPTH);
    return search.cuts.build().toArray();
  }

  /** Maximises the sum over classes of (left - share * total)^2, at O(1) a row. */
  private void halve(int from, int to, int depth) {
    if (depth == 0 || to - from < 2 || values[rows[from]] == values[rows[to - 1]]) {
      return;
    }
    double[] totals = examples.classWeights(Arrays.copyOfRange(rows, from, to));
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
      int label = examples.classOf()[row];
      double weight = examples.weights()[row];
      leftSquares += weight * (2 * left[label] + weight);
      left[label] += weight;
      products += weight * totals[label];
      share += weight / total;
      double stray = leftSquares - share * (2 * products - share * totalSquares);
      if (values[row] != values[rows[at]] && (stray > best || cut == to)) {
        best = stray;
        bestShare = share;
        cut = at;
      }
    }
    if (total > shortStretch || best > SHARP * impurity * total * bestShare * (1 - bestShare)) {
      halve(from, cut, depth - 1);
      cuts.add(Thresholds.between(field, values[rows[cut - 1]], values[rows[cut]]));
      halve(cut, to, depth - 1);
    }
  }

  /** The first rows that have a value, by value. O(n log n), on primitive keys. */
  private static int[] sortedSample(double[] values) {
    int[] known = new int[Math.min(values.length, SAMPLE)];
    long[] keys = new long[known.length];
    int count = 0;
    for (int row = 0; row < values.length && count < SAMPLE; row++) {
      if (!Double.isNaN(values[row])) {
        keys[count] = (ordered(values[row]) & -SAMPLE) | count;
        known[count++] = row;
      }
    }
    Arrays.sort(keys, 0, count);
    // The place took the value's last bits: sort again by those where the others are equal.
    int[] sorted = new int[count];
    for (int from = 0, to = 0; from < count; from = to) {
      long head = keys[from] & -SAMPLE;
      for (; to < count && (keys[to] & -SAMPLE) == head; to++) {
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
    long bits = Double.doubleToRawLongBits(value + 0.0);
    return bits ^ ((bits >> 63) & Long.MAX_VALUE);
  }
}
