package org.setwise.multiset;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import org.setwise.run.Run;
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

  private CountColumns(String group, List<String> values, int objects) {
    columns =
        values.stream()
            .map(value -> Field.numeric(group + Grouping.SEPARATOR + value))
            .map(field -> new NumericColumn.Builder(field, objects))
            .toArray(NumericColumn.Builder[]::new);
    sums = new double[columns.length];
    missing = new int[columns.length];
    touched = new int[columns.length];
  }

  /**
   * The columns of a multiset.
   *
   * @param known the objects of which anything is known
   * @param adding adds the counts of one row
   */
  static List<NumericColumn> of(
      String name,
      List<String> values,
      Members members,
      IntPredicate known,
      ObjIntConsumer<CountColumns> adding,
      Run run) {
    CountColumns counts = new CountColumns(Versions.groupName(name), values, members.size());
    for (int object = 0; object < members.size(); object++) {
      run.checkCancelled();
      for (int row : members.rows(object)) {
        adding.accept(counts, row);
      }
      counts.finish(object, members.rows(object).length);
      for (int value = 0; !known.test(object) && value < values.size(); value++) {
        counts.columns[value].set(object, Double.NaN);
      }
    }
    return Arrays.stream(counts.columns).map(NumericColumn.Builder::build).toList();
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
  private void finish(int object, int rows) {
    for (int at = 0; at < touchedCount; at++) {
      int value = touched[at];
      columns[value].set(object, missing[value] == rows ? Double.NaN : sums[value]);
      sums[value] = 0;
      missing[value] = 0;
    }
    touchedCount = 0;
  }
}
