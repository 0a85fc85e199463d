package org.setwise.multiset;

import java.util.Arrays;
import java.util.List;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;

/** Adds up one multiset for each object in turn, as columns named {@code group=value}. */
final class CountColumns {
  private final NumericColumn.Builder[] columns;

  /** For the object at hand: each value's sum, and how many of its rows lack the value's cell. */
  private final double[] sums;

  private final int[] missing;

  /** The values that the object at hand has touched, so that its cost is not that of all. */
  private final int[] touched;

  private int touchedCount;

  CountColumns(String group, List<String> values, int objects) {
    columns =
        values.stream()
            .map(value -> Field.numeric(group + Grouping.SEPARATOR + value))
            .map(field -> new NumericColumn.Builder(field, objects))
            .toArray(NumericColumn.Builder[]::new);
    sums = new double[columns.length];
    missing = new int[columns.length];
    touched = new int[columns.length];
  }

  /** Adds a count to the object at hand; NaN is a missing cell. */
  void add(int value, double count) {
    if (count == 0) {
      return;
    }
    if (sums[value] == 0 && missing[value] == 0) {
      touched[touchedCount++] = value;
    }
    if (Double.isNaN(count)) {
      missing[value]++;
    } else {
      sums[value] += count;
    }
  }

  /** Ends an object of so many rows. A value that all of them are missing stays missing. */
  void finish(int object, int rows) {
    for (int at = 0; at < touchedCount; at++) {
      int value = touched[at];
      columns[value].set(object, missing[value] == rows ? Double.NaN : sums[value]);
      sums[value] = 0;
      missing[value] = 0;
    }
    touchedCount = 0;
  }

  /** Ends an object of which nothing is known. */
  void finishMissing(int object) {
    for (NumericColumn.Builder column : columns) {
      column.set(object, Double.NaN);
    }
  }

  List<NumericColumn> columns() {
    return Arrays.stream(columns).map(NumericColumn.Builder::build).toList();
  }
}
