package org.setwise.io.csv;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** The row of sums that a spreadsheet has below its table. */
public final class TotalRow {
  private static final List<String> NAMES = List.of("total", "totals", "grand total", "sum");

  /** The share by which a sum of rounded cells may be off. */
  private static final double ROUNDING = 0.005;

  private TotalRow() {}

  /** The whole table of these cells, less a last row that is called a total and sums a column. */
  public static Table without(Table table, TableCells cells, Run run) {
    int last = cells.rows() - 1;
    String name = last < 2 || cells.columns().isEmpty() ? "" : cells.columns().get(0).text(last);
    if (!NAMES.contains(name.toLowerCase(Locale.ROOT))) {
      return table;
    }
    boolean sums = table.columns().stream().anyMatch(TotalRow::endsInItsSum);
    String fate =
        sums ? "sums the rows above, and was left out" : "sums no column, so it was read as a row";
    run.note(cells.at(last) + "'" + name + "' " + fate);
    if (!sums) {
      return table;
    }
    Table rows = table.select(IntStream.range(0, last).toArray());
    // Labels are coded anew, so that the total's own are gone.
    return rows.withColumns(
        rows.columns().stream()
            .map(column -> column instanceof NominalColumn ? column.asText().asNominal() : column)
            .toList());
  }

  private static boolean endsInItsSum(Column column) {
    if (!(column instanceof NumericColumn numbers)) {
      return false;
    }
    int last = column.size() - 1;
    double sum = Arrays.stream(numbers.values(), 0, last).filter(Double::isFinite).sum();
    return Math.abs(numbers.value(last) - sum) < ROUNDING * Math.abs(sum);
  }
}
