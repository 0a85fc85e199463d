package org.setwise.multiset;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.table.Row;

/**
 * What the stored rows hold in some numeric columns: enough to tell counts from measurements, and
 * to scale those. Rows can be added and taken away.
 */
final class NumberSurvey {
  private final ColumnSet columns;
  private final boolean dates;

  /** Over the cells that are not zero: each column's highest number, and its lowest negated. */
  private final Maxima highest;

  private final Maxima negatedLowest;

  /** For each column, the cells that are missing or not zero. */
  private final int[] notZero;

  private int rows;
  private long stored;
  private long missing;
  private long fractions;
  private long negatives;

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
    dates =
        IntStream.range(0, columns.size()).anyMatch(at -> columns.field(at).datePattern() != null);
    highest = new Maxima(columns.size());
    negatedLowest = new Maxima(columns.size());
    notZero = new int[columns.size()];
  }

  /** A copy to change. */
  NumberSurvey(NumberSurvey other) {
    columns = other.columns;
    dates = other.dates;
    highest = new Maxima(other.highest);
    negatedLowest = new Maxima(other.negatedLowest);
    notZero = other.notZero.clone();
    rows = other.rows;
    stored = other.stored;
    missing = other.missing;
    fractions = other.fractions;
    negatives = other.negatives;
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
    notZero[slot] += times;
    stored += times;
    if (Double.isNaN(number)) {
      missing += times;
      return;
    }
    highest.count(slot, number, times);
    negatedLowest.count(slot, -number, times);
    fractions += number == Math.rint(number) ? 0 : times;
    negatives += number < 0 ? times : 0;
  }

  /** Whether the numbers are measurements under this use. */
  boolean scales(NumberUse use) {
    long cells = (long) rows * columns.size();
    boolean mostlyZeros = 2 * (cells - stored) >= cells - missing;
    boolean counts = !dates && negatives == 0 && (fractions == 0 || mostlyZeros);
    return use == NumberUse.AUTO ? !counts : use == NumberUse.MEASUREMENTS;
  }

  /** False once a row with an extreme was taken away: only a new survey then has the ranges. */
  boolean knowsRanges() {
    return !highest.lost && !negatedLowest.lost;
  }

  double minimum(int slot) {
    return 0 - negatedLowest.of(slot, notZero[slot] < rows);
  }

  double maximum(int slot) {
    return highest.of(slot, notZero[slot] < rows);
  }
}
