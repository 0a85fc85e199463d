package org.setwise.multiset;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.table.Row;

/**
 * What the stored rows hold in some numeric columns: enough to tell counts from measurements, and
 * to scale those. Rows can be added and taken away.
 */
final class NumberSurvey {
  /** The highest {@link Tally#fineness}. */
  static final int FRACTIONS = 2;

  /**
   * What some of the columns hold together.
   *
   * @param largestSum the most that one of them adds to the sum
   * @param zeros the share of zeros among the known cells
   * @param fineness 0 for only 0 and 1, 1 for other whole numbers, and otherwise 2
   * @param mostlyBinary whether most cells that are not zero lie in columns of only 0 and 1
   */
  record Tally(double sum, double largestSum, double zeros, int fineness, boolean mostlyBinary) {}

  private final ColumnSet columns;

  /** Over the cells that are not zero: each column's highest number, and its lowest negated. */
  private final Maxima highest;

  private final Maxima negatedLowest;

  /** For each column, how many of its cells are of each kind. The rest are zero. */
  private final int[] missing;

  private final int[] ones;
  private final int[] otherWholes;
  private final int[] fractions;

  /** For each column, how many of its cells are below zero. */
  private final int[] negatives;

  private final double[] sums;
  private int rows;

  /** Each column's maximum, and how many cells have it. */
  private static final class Maxima {
    final double[] values;
    final int[] holders;

    /** Whether the last cell with a maximum was taken away, so that the new one is unknown. */
    boolean lost;

    Maxima(int columns) {
      values = new double[columns];
      holders = new int[columns];
      Arrays.fill(values, Double.NEGATIVE_INFINITY);
    }

    Maxima(Maxima other) {
      values = other.values.clone();
      holders = other.holders.clone();
      lost = other.lost;
    }

    void count(int slot, double number, int times) {
      if (number > values[slot]) {
        values[slot] = number;
        holders[slot] = 1;
      } else if (number == values[slot]) {
        holders[slot] += times;
        lost |= holders[slot] == 0;
      }
    }

    /** The maximum with zero among the numbers if the column has one; 0 if it has no numbers. */
    double of(int slot, boolean withZero) {
      double maximum = withZero ? Math.max(values[slot], 0) : values[slot];
      return Double.isFinite(maximum) ? maximum : 0;
    }
  }

  /** The survey of no rows. */
  NumberSurvey(ColumnSet columns) {
    this.columns = columns;

    highest = new Maxima(columns.size());
    negatedLowest = new Maxima(columns.size());
    missing = new int[columns.size()];
    ones = new int[columns.size()];
    otherWholes = new int[columns.size()];
    fractions = new int[columns.size()];
    negatives = new int[columns.size()];
    sums = new double[columns.size()];
  }

  /** A copy to change. */
  NumberSurvey(NumberSurvey other) {
    columns = other.columns;

    highest = new Maxima(other.highest);
    negatedLowest = new Maxima(other.negatedLowest);
    missing = other.missing.clone();
    ones = other.ones.clone();
    otherWholes = other.otherWholes.clone();
    fractions = other.fractions.clone();
    negatives = other.negatives.clone();
    sums = other.sums.clone();
    rows = other.rows;
  }

  void add(Row row) {
    rows++;
    columns.forEachNonZero(row, (slot, number) -> count(slot, number, 1));
  }

  /** Takes away a row that was added. */
  void remove(Row row) {
    rows--;
    columns.forEachNonZero(row, (slot, number) -> count(slot, number, -1));
  }

  private void count(int slot, double number, int times) {
    if (Double.isNaN(number)) {
      missing[slot] += times;
      return;
    }
    highest.count(slot, number, times);
    negatedLowest.count(slot, -number, times);
    int[] kind = number == 1 ? ones : number == Math.rint(number) ? otherWholes : fractions;
    kind[slot] += times;
    negatives[slot] += number < 0 ? times : 0;
    sums[slot] += times * number;
  }

  /** The slots of the columns that hold neither dates nor a negative number. */
  BitSet possibleCounts() {
    return where(slot -> negatives[slot] == 0 && columns.field(slot).datePattern() == null);
  }

  /** The slots of the columns in which at most this share of the known cells are zero. */
  BitSet filled(double zeros) {
    return where(slot -> known(slot) > 0 && known(slot) - notZero(slot) <= zeros * known(slot));
  }

  private BitSet where(IntPredicate test) {
    return BitSets.of(IntArrays.where(sums.length, test));
  }

  private int known(int slot) {
    return rows - missing[slot];
  }

  Tally tally(BitSet slots) {
    double sum = 0;
    double largest = 0;
    long known = 0;
    long notZero = 0;
    long binary = 0;
    int fineness = 0;
    for (int slot = 0; slot < sums.length; slot++) {
      if (slots.get(slot)) {
        int own = fractions[slot] > 0 ? FRACTIONS : Math.min(otherWholes[slot], 1);
        sum += sums[slot];
        largest = sums[slot] > largest ? sums[slot] : largest;
        known += known(slot);
        notZero += notZero(slot);
        binary += own == 0 ? ones[slot] : 0;
        fineness = Math.max(fineness, own);
      }
    }
    double zeros = known == 0 ? 1 : (double) (known - notZero) / (double) known;
    return new Tally(sum, largest, zeros, fineness, 2 * binary > notZero);
  }

  /** The number of a column's cells that are known and not zero. */
  private int notZero(int slot) {
    return ones[slot] + otherWholes[slot] + fractions[slot];
  }

  /** False once a row with an extreme was taken away: only a new survey then has the ranges. */
  boolean knowsRanges() {
    return !highest.lost && !negatedLowest.lost;
  }

  double minimum(int slot) {
    return 0 - negatedLowest.of(slot, notZero(slot) < known(slot));
  }

  double maximum(int slot) {
    return highest.of(slot, notZero(slot) < known(slot));
  }
}
