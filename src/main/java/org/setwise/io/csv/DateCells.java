package org.setwise.io.csv;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.io.CsvOptions;
import org.setwise.run.Run;
import org.setwise.table.DateOrder;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Roles;

/** Makes a column of dates, and settles whether their day or their month comes first. */
final class DateCells {
  private final TableCells cells;
  private final CsvOptions options;
  private final int column;
  private final NominalColumn written;
  private final List<String> labels;

  /** The first label whose reading depends on the order, or -1. */
  private final int firstOrdered;

  DateCells(TableCells cells, int column, CsvOptions options) {
    this.cells = cells;
    this.options = options;
    this.column = column;
    this.written = LabelCells.nominal(cells, column, options.missingAmongValues());
    this.labels = written.labels();
    this.firstOrdered =
        IntArrays.firstWhere(labels.size(), label -> Dates.needOrder(labels.get(label)));
  }

  /** Whether the text is a date in one order or the other. */
  static boolean isDate(String text) {
    return !Double.isNaN(Dates.parse(text, DateOrder.DAY_FIRST))
        || !Double.isNaN(Dates.parse(text, DateOrder.MONTH_FIRST));
  }

  /** The orders in which all of the column's dates can be read. */
  Set<DateOrder> orders() {
    Set<DateOrder> orders = EnumSet.allOf(DateOrder.class);
    for (int at = firstOrdered; at >= 0 && at < labels.size() && orders.size() > 1; at++) {
      String label = labels.get(at);
      if (isDate(label)) {
        orders.removeIf(order -> Double.isNaN(Dates.parse(label, order)));
      }
    }
    return orders;
  }

  /**
   * The dates.
   *
   * @param known the column in a model or in another file, if it is to be like that
   * @param shown the orders that columns have shown, in these rows or in earlier ones of the file
   */
  NumericColumn column(@Nullable Field known, Map<String, DateOrder> shown, Run run) {
    DateOrder order = firstOrdered < 0 ? DateOrder.DAY_FIRST : order(known, shown, run);
    if (known != null && firstOrdered >= 0) {
      shown.putIfAbsent(written.name(), order);
    }
    double[] times = new double[labels.size()];
    Arrays.setAll(
        times,
        label -> {
          double time = Dates.parse(labels.get(label), order);
          return Double.isNaN(time) && known != null && !isDate(labels.get(label))
              ? known.parse(labels.get(label))
              : time;
        });
    int stray = IntArrays.firstWhere(labels.size(), label -> Double.isNaN(times[label]));
    if (stray >= 0) {
      int row = written.firstRow(stray);
      String turned =
          "has its day and month the other way round; write all dates alike, and see %s";
      cells.refuse(isDate(labels.get(stray)) ? row : -1, column, turned, CsvOptions.DATES);
      String other = "is not a date; correct it, name it with %s, or add %s";
      cells.refuse(
          row, column, other, CsvOptions.MISSING_CELLS, Roles.NOMINAL.is(List.of(written.name())));
    }
    String day = Dates.ISO_DAY;
    if (firstOrdered >= 0) {
      day =
          order == DateOrder.MONTH_FIRST ? "MM/dd/yyyy" : isDotted() ? "dd.MM.yyyy" : "dd/MM/yyyy";
    }
    return written.decoded(
        NumericColumn.dense(Field.date(written.name(), Dates.pattern(day, times)), times));
  }

  /** What the user said, else what the column shows, else what its model or the file does. */
  private DateOrder order(@Nullable Field known, Map<String, DateOrder> shown, Run run) {
    DateOrder given = options.dateOrder();
    DateOrder usual =
        known == null ? null : Dates.order(Objects.requireNonNull(known.datePattern()));
    for (DateOrder order : Arrays.asList(given, shown.get(written.name()), usual)) {
      if (order != null) {
        return order;
      }
    }
    if (isDotted()) {
      return DateOrder.DAY_FIRST;
    }
    if (Set.copyOf(shown.values()).size() == 1) {
      return shown.values().iterator().next();
    }
    ToDoubleFunction<String> gap =
        text -> Dates.parse(text, DateOrder.DAY_FIRST) - Dates.parse(text, DateOrder.MONTH_FIRST);
    int doubtful =
        IntArrays.firstWhere(
            labels.size(), label -> Math.abs(gap.applyAsDouble(labels.get(label))) > 0);
    if (doubtful >= 0 && !labels.get(doubtful).matches("(?i).*[ap]m")) {
      int row = written.firstRow(doubtful);
      cells.refuseAmbiguous(
          row, column, CsvOptions.DATES, DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST);
    }
    if (doubtful >= 0) {
      run.note(
          "%s: column '%s' has AM and PM, so its dates were read month first (change it with %s)",
          cells.file(), written.name(), CsvOptions.DATES);
    }
    return DateOrder.MONTH_FIRST;
  }

  private boolean isDotted() {
    return labels.get(firstOrdered).matches("\\d+\\..*");
  }
}
