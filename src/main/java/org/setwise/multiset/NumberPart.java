package org.setwise.multiset;

import java.util.function.Supplier;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;
import org.setwise.table.Row;

/** The counts, or the measurements, among a group of numeric columns. */
abstract sealed class NumberPart implements SpacePart permits CountPart, MeasurementPart {
  /** No row's sum of numbers up to this size can overflow. */
  private static final double LARGEST = 1e290;

  final NumberGroup group;
  final ColumnSet columns;

  NumberPart(NumberGroup group, ColumnSet columns) {
    this.group = group;
    this.columns = columns;
  }

  /** Whether every cell gives the same counts in both parts. */
  abstract boolean countsLike(NumberPart other);

  /** Adds the part's multisets to a comparison, without the cells that either row is missing. */
  abstract void compare(Row x, Row y, MutualPerturbation comparison);

  /** Throws if the row holds a number that gives no count. */
  final void check(Row row, String place) {
    check(columns, row, this instanceof CountPart, () -> place);
  }

  final void check(Row x, Row y) {
    check(x, "the first row compared");
    check(y, "the second row compared");
  }

  static void check(ColumnSet columns, Row row, boolean asCounts, Supplier<String> place) {
    columns.forEachNonZero(
        row,
        (slot, number) -> {
          if (Math.abs(number) > LARGEST || (asCounts && number < 0)) {
            throw refusal(columns.field(slot).name(), number, place.get());
          }
        });
  }

  private static InputException refusal(String column, double number, String place) {
    String cause =
        Math.abs(number) > LARGEST
            ? "is too large"
            : "is negative, so it is no count; use the numbers as measurements";
    return InputException.of("column '%s', %s: %s %s", column, place, Numbers.full(number), cause);
  }
}
