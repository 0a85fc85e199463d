package org.setwise.multiset;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What the stored rows hold in some numeric columns: enough to tell counts from measurements. */
final class NumberSurvey {
  private final ColumnSet columns;

  /**
   * For each column, the extremes of its cells other than zeros, and the rows that are not zero.
   */
  private final double[] lowest;

  private final double[] highest;
  private final int[] notZero;
  private int rows;
  private long zeros;
  private long known;
  private boolean fractions;
  private boolean negativesOrDates;

  /** The survey of no rows. */
  NumberSurvey(ColumnSet columns) {
    this.columns = columns;
    lowest = new double[columns.size()];
    highest = new double[columns.size()];
    notZero = new int[columns.size()];
    Arrays.fill(lowest, Double.POSITIVE_INFINITY);
    Arrays.fill(highest, Double.NEGATIVE_INFINITY);
    negativesOrDates =
        IntStream.range(0, columns.size())
            .anyMatch(slot -> columns.field(slot).datePattern() != null);
  }

  /** A copy, to add more rows to. */
  NumberSurvey(NumberSurvey other) {
    columns = other.columns;
    lowest = other.lowest.clone();
    highest = other.highest.clone();
    notZero = other.notZero.clone();
    rows = other.rows;
    zeros = other.zeros;
    known = other.known;
    fractions = other.fractions;
    negativesOrDates = other.negativesOrDates;
  }

  /** Starts a row as if it were all zeros; {@link #addCell} then takes its other cells. */
  void addRow() {
    rows++;
    zeros += columns.size();
    known += columns.size();
  }

  void addCell(int slot, double number) {
    notZero[slot]++;
    zeros--;
    if (Double.isNaN(number)) {
      known--;
      return;
    }
    lowest[slot] = Math.min(lowest[slot], number);
    highest[slot] = Math.max(highest[slot], number);
    fractions |= number != Math.rint(number);
    negativesOrDates |= number < 0;
  }

  /** The rule of {@link NumberUse#AUTO}. */
  boolean suggestsCounts() {
    return !negativesOrDates && (!fractions || 2 * zeros >= known);
  }

  /** The column's smallest number, or 0 if it has none. */
  double minimum(int slot) {
    double minimum = notZero[slot] < rows ? Math.min(lowest[slot], 0) : lowest[slot];
    return Double.isFinite(minimum) ? minimum : 0;
  }

  /** The column's largest number, or 0 if it has none. */
  double maximum(int slot) {
    double maximum = notZero[slot] < rows ? Math.max(highest[slot], 0) : highest[slot];
    return Double.isFinite(maximum) ? maximum : 0;
  }
}
