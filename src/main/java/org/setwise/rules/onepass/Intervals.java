package org.setwise.rules.onepass;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/**
 * Equal-frequency discretisation: cuts a numeric column at its weighted deciles. Quickselect finds
 * them in O(stored cells). The cuts depend on the values alone, not on their order or storage.
 */
public final class Intervals {
  private static final int COUNT = 10;

  private final Field field;
  private final double[] values;
  private final double[] weights;
  private final double[] cuts = new double[COUNT - 1];
  private final SplittableRandom pivots = new SplittableRandom(0);
  private int size;
  private int cutCount;
  private double total;

  private Intervals(Field field, int cells) {
    this.field = field;
    this.values = new double[cells];
    this.weights = new double[cells];
  }

  /**
   * For each numeric column its ascending thresholds; null for other columns, and for counts.
   *
   * @param rowWeights 0 for a row to leave out
   */
  public static double[] @Nullable [] byColumn(Table table, double[] rowWeights, Run run) {
    double[] weights = Arrays.stream(rowWeights).map(Tally::onGrid).toArray();
    double allRows = DoubleArrays.sum(weights);
    double[] @Nullable [] cuts = new double[table.width()][];
    run.forEach(cuts.length, at -> cuts[at] = of(table.column(at), weights, allRows));
    return cuts;
  }

  private static double @Nullable [] of(Column cells, double[] rowWeights, double allRows) {
    if (!(cells instanceof NumericColumn column)) {
      return null;
    }
    double zeros = allRows;
    double known = allRows;
    boolean signed = column.field().datePattern() != null;
    for (int entry = 0; entry < column.stored(); entry++) {
      double value = column.valueAt(entry);
      double weight = rowWeights[column.rowAt(entry)];
      zeros -= value == 0 ? 0 : weight;
      known -= Double.isNaN(value) ? weight : 0;
      signed |= value < 0 && weight > 0;
    }
    return isCount(signed, zeros, known) ? null : cuts(column, rowWeights, zeros);
  }

  /**
   * Whether a column holds counts: never negative, and zero in most of the known cells by weight.
   *
   * @param signed whether it has dates or negative numbers
   */
  static boolean isCount(boolean signed, double zeros, double known) {
    return !signed && 2 * zeros > known;
  }

  /** The thresholds of a measurement whose zeros, stored or not, have this weight. */
  static double[] cuts(NumericColumn column, double[] rowWeights, double zeros) {
    Intervals intervals = new Intervals(column.field(), column.stored() + 1);
    intervals.add(0, zeros);
    for (int entry = 0; entry < column.stored(); entry++) {
      if (Math.abs(column.valueAt(entry)) > 0) {
        intervals.add(column.valueAt(entry), rowWeights[column.rowAt(entry)]);
      }
    }
    intervals.select(new Part(0, intervals.size, 0, Double.NaN, Double.NaN), 1, COUNT);
    return Arrays.stream(intervals.cuts, 0, intervals.cutCount).sorted().distinct().toArray();
  }

  /** Positions of the arrays, with the weight before them and the values on either side or NaN. */
  private record Part(int from, int to, double weightBefore, double previous, double next) {}

  private void add(double value, double weight) {
    if (weight > 0) {
      values[size] = value;
      weights[size++] = weight;
      total += weight;
    }
  }

  /** Finds the quantiles from first to end, which lie in the part. Depth is O(log size). */
  private void select(Part part, int first, int end) {
    if (first == end || part.from == part.to) {
      return;
    }
    double pivot = values[pivots.nextInt(part.from, part.to)];
    int equalFrom = partition(part.from, part.to, pivot);
    int equalTo =
        pivot == Double.POSITIVE_INFINITY
            ? part.to
            : partition(equalFrom, part.to, Math.nextUp(pivot));
    double below = part.weightBefore + weight(part.from, equalFrom);
    double through = below + weight(equalFrom, equalTo);
    int at = first;
    while (at < end && quantile(at) < below) {
      at++;
    }
    select(new Part(part.from, equalFrom, part.weightBefore, part.previous, pivot), first, at);
    for (; at < end && quantile(at) < through; at++) {
      // Equal values stay together: cut at the nearer end of their run that has a neighbour.
      double previous = Arrays.stream(values, part.from, equalFrom).max().orElse(part.previous);
      double next = Arrays.stream(values, equalTo, part.to).min().orElse(part.next);
      boolean nearerStart = quantile(at) - below <= through - quantile(at);
      if (!Double.isNaN(previous) && (nearerStart || Double.isNaN(next))) {
        cuts[cutCount++] = Thresholds.between(field, previous, pivot) + 0.0;
      } else if (!Double.isNaN(next)) {
        cuts[cutCount++] = Thresholds.between(field, pivot, next) + 0.0;
      }
    }
    select(new Part(equalTo, part.to, through, pivot, part.next), at, end);
  }

  private double quantile(int number) {
    return total * number / COUNT;
  }

  /** Moves the values below the bound to the front, without a branch, and returns their end. */
  private int partition(int from, int to, double bound) {
    int front = from;
    for (int at = from; at < to; at++) {
      double value = values[at];
      double weight = weights[at];
      values[at] = values[front];
      weights[at] = weights[front];
      values[front] = value;
      weights[front] = weight;
      front += value < bound ? 1 : 0;
    }
    return front;
  }

  private double weight(int from, int to) {
    double sum = 0;
    for (int at = from; at < to; at++) {
      sum += weights[at];
    }
    return sum;
  }
}
