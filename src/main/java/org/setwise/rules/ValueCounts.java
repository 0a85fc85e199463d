package org.setwise.rules;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Histogram;
import org.setwise.rules.onepass.Tally;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.Row;
import org.setwise.table.Schema;

/**
 * One-pass rules learned a row at a time, or joined across partitions; the model is the same
 * whichever way the rows came. {@link OnePassLearner} fixes the unit of the weights and the
 * intervals of measurements before it counts; here they are computed when rules are asked for.
 * Mutable: one thread at a time.
 */
public final class ValueCounts {
  /** Scaled weights lose this many of their 52 bits, which depend on row order and weight unit. */
  private static final int NOISY_BITS = 22;

  final ClassMultisets counts;

  /** By column; null where the column is not numeric, or is taken as a count whatever it holds. */
  private final @Nullable Histogram[] histograms;

  private boolean weightsAreCounts;
  private boolean binned;
  private long rowsAdded;
  private long rowsCounted;
  private @Nullable ClassMultisets discretised;

  /** Empty counts, whose row weights say which rows matter more. */
  public ValueCounts(Schema schema, Field classField, boolean raw) {
    this(schema, classField, raw, false);
  }

  /**
   * Empty counts.
   *
   * @param classField the nominal class column
   * @param raw whether to count as published: repeats within a row, and numbers as they are
   * @param weightsAreCounts see {@link RowWeights}
   */
  public ValueCounts(Schema schema, Field classField, boolean raw, boolean weightsAreCounts) {
    this(schema, classField, raw, weightsAreCounts, !raw, 0);
  }

  /** Unless {@code binned}, every numeric column is a count. */
  ValueCounts(
      Schema schema,
      Field classField,
      boolean raw,
      boolean weightsAreCounts,
      boolean binned,
      long rowsCounted) {
    this.counts =
        new ClassMultisets(schema, classField, raw, new double[schema.size()][], weightsAreCounts);
    this.weightsAreCounts = weightsAreCounts;
    this.binned = binned;
    this.rowsCounted = rowsCounted;
    this.histograms = new Histogram[schema.size()];
    for (int column = 0; column < histograms.length && binned; column++) {
      if (schema.field(column).kind() == Field.Kind.NUMERIC) {
        histograms[column] = new Histogram(schema.field(column), classField.labels().size());
      }
    }
  }

  public Schema schema() {
    return counts.schema();
  }

  /** Whether these are raw counts, as {@link OnePassOptions#asPublished} needs them. */
  public boolean isRaw() {
    return counts.isRaw();
  }

  /**
   * Counts a row with its weight. A row without a class (a negative number) is skipped.
   *
   * @throws InputException if a count is negative, and then nothing of the row is counted
   */
  public void add(Row row, int classIndex) {
    rowsAdded++;
    if (!(row.weight() >= 0 && Double.isFinite(row.weight()))) {
      throw new InputException("row " + rowsAdded + " has the weight " + row.weight());
    }
    double weight = counts.add(row, classIndex, binned ? 0 : rowsAdded);
    if (weight > 0) {
      rowsCounted++;
      discretised = null;
      for (int entry = 0; entry < row.stored(); entry++) {
        Histogram histogram = histograms[row.columnAt(entry)];
        if (histogram != null) {
          histogram.add(row.numberAt(entry), classIndex, weight);
        }
      }
    }
  }

  /**
   * Joins the counts of other rows with the same columns. Weights or numeric columns that either
   * side takes as counts are counts from then on.
   *
   * @throws InputException if the columns, the classes or the way of counting differ
   */
  public void add(ValueCounts other) {
    counts.add(other.counts);
    rowsCounted += other.rowsCounted;
    weightsAreCounts |= other.weightsAreCounts;
    binned &= other.binned;
    discretised = null;
    for (int column = 0; column < histograms.length; column++) {
      Histogram own = histograms[column];
      Histogram theirs = other.histograms[column];
      if (own != null && theirs != null) {
        theirs.bins().forEach(bin -> own.add(bin, theirs.droppedBits()));
      } else {
        histograms[column] = null;
      }
    }
  }

  /** The rules of the rows so far whose perturbation is at least alpha. */
  public RuleModel model(double alpha, Run run) {
    return discretised().model(alpha, run);
  }

  /**
   * What {@link #model} would predict, without the rules of other rows' values. This suits a stream
   * that predicts between updates.
   */
  public double[] probabilities(Row row, double alpha) {
    return discretised().probabilities(row, alpha);
  }

  @Nullable Histogram histogram(int column) {
    return histograms[column];
  }

  boolean weightsAreCounts() {
    return weightsAreCounts;
  }

  boolean isBinned() {
    return binned;
  }

  long rowsCounted() {
    return rowsCounted;
  }

  private ClassMultisets discretised() {
    if (discretised == null) {
      double all = DoubleArrays.sum(counts.classRows());
      double unit = all > 0 ? all / (double) Math.max(1, rowsCounted) : 1;
      DoubleUnaryOperator scale =
          weightsAreCounts ? DoubleUnaryOperator.identity() : weight -> rounded(weight / unit);
      Map<Integer, Tally> measurements = new HashMap<>();
      for (int column = 0; column < histograms.length; column++) {
        Histogram histogram = histograms[column];
        if (histogram != null && !histogram.isCount(all, scale)) {
          measurements.put(column, histogram.intervals(counts.classRows(), scale));
        }
      }
      discretised = new ClassMultisets(counts, measurements, scale);
    }
    return discretised;
  }

  private static double rounded(double rows) {
    long half = 1L << (NOISY_BITS - 1);
    return Double.longBitsToDouble((Double.doubleToLongBits(rows) + half) & -(2 * half));
  }
}
