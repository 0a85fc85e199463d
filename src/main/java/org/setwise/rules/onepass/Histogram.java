package org.setwise.rules.onepass;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.lucene.util.NumericUtils;
import org.setwise.internal.DoubleArrays;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;

/**
 * A stream's numeric column by class, in bins fine enough to be joined into {@link Intervals}
 * later. A bin holds the numbers that share their leading binary digits, of which as many are kept
 * as {@link #MAX_BINS} allows. The bins therefore depend on the values alone, not on their order or
 * on how they were partitioned. Zeros are not stored, so a sparse row costs only its entries.
 */
public final class Histogram {
  private static final int MAX_BINS = 1024;

  /** A remainder below this share of a class's weight is rounding error, not rows of zeros. */
  private static final double ROUNDING_ERROR = 1e-9;

  /**
   * The rows whose number is from low to high, or is missing if those are NaN.
   *
   * @param rows their weight by class
   */
  public record Bin(double low, double high, double[] rows) {}

  private final Field field;
  private final double[] missing;
  private TreeMap<Long, Bin> bins = new TreeMap<>();
  private int droppedBits;
  private double nonZero;
  private boolean signed;

  public Histogram(Field field, int classes) {
    this.field = field;
    this.missing = new double[classes];
    this.signed = field.datePattern() != null;
  }

  public int droppedBits() {
    return droppedBits;
  }

  /** The bins in ascending order, and then the missing cells if there are any. */
  public Collection<Bin> bins() {
    List<Bin> all = new ArrayList<>(bins.values());
    if (DoubleArrays.sum(missing) > 0) {
      all.add(new Bin(Double.NaN, Double.NaN, missing));
    }
    return all;
  }

  public void add(double number, int classIndex, double weight) {
    if (number != 0) {
      double finite = Math.max(-Double.MAX_VALUE, Math.min(number, Double.MAX_VALUE));
      double[] rows = new double[missing.length];
      rows[classIndex] = weight;
      add(new Bin(finite, finite, rows), 0);
    }
  }

  /** Joins a bin of a histogram that had dropped this many bits. */
  public void add(Bin bin, int dropped) {
    if (Double.isNaN(bin.low)) {
      Arrays.setAll(missing, at -> missing[at] + bin.rows[at]);
      return;
    }
    nonZero += DoubleArrays.sum(bin.rows);
    signed |= bin.low < 0;
    put(bin);
    while (droppedBits < dropped || bins.size() > MAX_BINS) {
      Collection<Bin> finer = bins.values();
      bins = new TreeMap<>();
      droppedBits++;
      finer.forEach(this::put);
    }
  }

  /**
   * Whether the column holds counts, as {@link Intervals} decides it.
   *
   * @param scale turns a weight into rows
   */
  public boolean isCount(double allWeight, DoubleUnaryOperator scale) {
    double known = scale.applyAsDouble(allWeight - DoubleArrays.sum(missing));
    return bins.isEmpty() || Intervals.isCount(signed, known - scale.applyAsDouble(nonZero), known);
  }

  /** The rows by interval, for classes of these weights. O(bins * classes). */
  public Tally intervals(double[] classRows, DoubleUnaryOperator scale) {
    List<Bin> all = withZeros(classRows);
    double[] lows = all.stream().mapToDouble(Bin::low).toArray();
    DoubleStream sums = all.stream().mapToDouble(bin -> DoubleArrays.sum(bin.rows));
    double[] weights = sums.map(scale).map(Tally::onGrid).toArray();
    int zero = Arrays.binarySearch(lows, 0);
    double[] cuts =
        Intervals.cuts(NumericColumn.dense(field, lows), weights, zero < 0 ? 0 : weights[zero]);
    for (int at = 0; at < cuts.length; at++) {
      // A cut between two bins' least values may fall inside the lower bin.
      int below = Thresholds.below(lows, Math.nextUp(cuts[at])) - 1;
      if (all.get(below).high > lows[below]) {
        cuts[at] = Thresholds.between(field, all.get(below).high, lows[below + 1]) + 0.0;
      }
    }
    Tally tally = new Tally(field, cuts, missing.length, false);
    for (int at = 0; at < lows.length && cuts.length > 0; at++) {
      int value = tally.valueOf(lows[at]);
      for (int label = 0; label < missing.length; label++) {
        tally.add(value, label, all.get(at).rows[label], 0);
      }
    }
    return tally;
  }

  private List<Bin> withZeros(double[] classRows) {
    List<Bin> all = new ArrayList<>(bins.values());
    double[] zeros = new double[classRows.length];
    for (int label = 0; label < zeros.length; label++) {
      double left = classRows[label] - missing[label];
      for (Bin bin : all) {
        left -= bin.rows[label];
      }
      zeros[label] = left > ROUNDING_ERROR * classRows[label] ? left : 0;
    }
    if (DoubleArrays.sum(zeros) > 0) {
      all.add(bins.headMap(0L).size(), new Bin(0, 0, zeros));
    }
    return all;
  }

  private void put(Bin bin) {
    bins.merge(NumericUtils.doubleToSortableLong(bin.low) >> droppedBits, bin, Histogram::joined);
  }

  private static Bin joined(Bin first, Bin second) {
    double[] rows = new double[first.rows.length];
    Arrays.setAll(rows, at -> first.rows[at] + second.rows[at]);
    return new Bin(Math.min(first.low, second.low), Math.max(first.high, second.high), rows);
  }
}
