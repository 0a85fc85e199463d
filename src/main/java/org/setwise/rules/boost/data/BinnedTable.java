package org.setwise.rules.boost.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.setwise.rules.Condition;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;

/**
 * The numeric and nominal columns as bins, held twice: by column, to find the rows that meet a
 * split, and by row, to fill gradient histograms. A histogram is one array, with a slot for each
 * bin of each column.
 */
public final class BinnedTable {
  private final BinnedColumn[] columns;
  private final int rows;
  private final int[] firstSlot;
  private final int[] fullestBin;
  private final double[] logChoices;

  /**
   * For each of the {@link Blocks} of rows, their slots. A column's fullest bin is left out, as its
   * sum follows from the others.
   */
  private final int[][] slots;

  /** Where each row's slots end in its block. */
  private final int[] ends;

  private BinnedTable(BinnedColumn[] columns, int rows, Run run) {
    this.columns = columns;
    this.rows = rows;
    this.firstSlot = new int[columns.length + 1];
    this.fullestBin = new int[columns.length];
    this.logChoices = new double[columns.length];
    for (int column = 0; column < columns.length; column++) {
      firstSlot[column + 1] = firstSlot[column] + columns[column].binCount();
      fullestBin[column] = columns[column].fullestBin();
      logChoices[column] = columns[column].logChoices(columns.length);
    }
    this.slots = new int[Blocks.count(rows)][];
    this.ends = new int[rows];
    Blocks.forEach(rows, run, this::transpose);
  }

  /** Bins the columns outside the bag, and the words for conjunctions. Drops constant columns. */
  public static BinnedTable of(BagOfWords bag, TrainingSet training, Run run) {
    List<Column> source = bag.others();
    List<BinnedColumn> columns =
        new ArrayList<>(run.map(source.size(), at -> bin(source.get(at), training)));
    bag.conjunctionWords(training)
        .forEach(word -> columns.add(new WordBins(word, training.rows())));
    columns.removeIf(BinnedColumn::isConstant);
    return new BinnedTable(columns.toArray(BinnedColumn[]::new), training.rows(), run);
  }

  private static BinnedColumn bin(Column column, TrainingSet training) {
    return column instanceof NumericColumn numeric
        ? IntervalBins.of(numeric, training)
        : LabelBins.of((NominalColumn) column, training);
  }

  public int width() {
    return columns.length;
  }

  public BinnedColumn column(int column) {
    return columns[column];
  }

  public int firstSlot(int column) {
    return firstSlot[column];
  }

  public int slotCount() {
    return firstSlot[columns.length];
  }

  /** See {@link BinnedColumn#logChoices}. */
  public double logChoices(int column) {
    return logChoices[column];
  }

  /** The logarithm of the number of conjunctions that are as complex as this one. */
  public double logChoices(List<Split> splits) {
    double sum = 0;
    for (Split split : splits) {
      sum += logChoices[split.column()];
    }
    return sum;
  }

  /** The condition that exactly the other rows meet, not negated where that can be avoided. */
  public Split opposite(Split split) {
    BinnedColumn column = columns[split.column()];
    if (split.negated() || column.hasMissing() || !column.isOrdered()) {
      return new Split(split.column(), split.first(), split.last(), !split.negated());
    }
    return split.first() == 0
        ? new Split(split.column(), split.last() + 1, column.knownBins() - 1, false)
        : new Split(split.column(), 0, split.first() - 1, false);
  }

  /**
   * Of a split and its opposite, the one that fewer rows meet. As a rule of one condition either
   * gives the same predictions, and people find the exception easier to read.
   */
  public Split smallerSide(Split split) {
    Split opposite = opposite(split);
    int inRange = columns[split.column()].rowsIn(split.first(), split.last());
    int meeting = split.negated() ? rows - inRange : inRange;
    int order = Integer.compare(meeting, rows - meeting);
    return (order == 0 ? split.compareTo(opposite) : order) < 0 ? split : opposite;
  }

  /** Sets each slot to the sum of {@code values[from..to-1]} over the rows that fall in it. */
  public void fill(long[] histogram, int[] rowAt, long[] values, int from, int to) {
    Arrays.fill(histogram, 0);
    long total = 0;
    for (int at = from; at < to; at++) {
      int row = rowAt[at];
      long value = values[at];
      total += value;
      int[] block = slots[row / Blocks.SIZE];
      for (int entry = row % Blocks.SIZE == 0 ? 0 : ends[row - 1], end = ends[row];
          entry < end;
          entry++) {
        histogram[block[entry]] += value;
      }
    }
    for (int column = 0; column < columns.length; column++) {
      long rest = total;
      for (int slot = firstSlot[column]; slot < firstSlot[column + 1]; slot++) {
        rest -= histogram[slot];
      }
      histogram[firstSlot[column] + fullestBin[column]] = rest;
    }
  }

  /** The rows that meet all the conditions, ascending. O(rows). */
  int[] cover(List<Split> splits) {
    int[] passing = new int[rows];
    Split first = splits.get(0);
    char[] firstBins = columns[first.column()].bins();
    int count = 0;
    for (int row = 0; row < rows; row++) {
      passing[count] = row;
      count += first.passes(firstBins[row]);
    }
    for (Split split : splits.subList(1, splits.size())) {
      char[] bins = columns[split.column()].bins();
      int before = count;
      count = 0;
      for (int at = 0; at < before; at++) {
        int row = passing[at];
        passing[count] = row;
        count += split.passes(bins[row]);
      }
    }
    return Arrays.copyOf(passing, count);
  }

  /** The splits as conditions on the columns' values, sorted; those on one column are merged. */
  List<Condition> conditions(List<Split> splits) {
    Map<Integer, BitSet> passing = new TreeMap<>();
    for (Split split : splits) {
      BitSet bins = new BitSet();
      bins.set(split.first(), split.last() + 1);
      if (split.negated()) {
        bins.flip(0, columns[split.column()].binCount());
      }
      passing.computeIfAbsent(split.column(), column -> bins).and(bins);
    }
    List<Condition> conditions = new ArrayList<>();
    passing.forEach((column, bins) -> conditions.addAll(columns[column].conditions(bins)));
    Collections.sort(conditions);
    return conditions;
  }

  /** Lists the slots of one block of rows. */
  private void transpose(int from, int to) {
    int[] filled = new int[Math.multiplyExact(to - from, columns.length)];
    int count = 0;
    for (int row = from; row < to; row++) {

      for (int column = 0; column < columns.length; column++) {
        int bin = columns[column].bins()[row];
        filled[count] = firstSlot[column] + bin;
        count += Integer.signum(bin ^ fullestBin[column]);
      }
      ends[row] = count;
    }
    slots[from / Blocks.SIZE] = Arrays.copyOf(filled, count);
  }
}
