package org.setwise.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;

/**
 * What an analysis shows its user, in any host. Rows are streamed, so a result need not fit in
 * memory; each {@link #forEach} makes them again.
 */
public record ResultTable(List<ResultColumn> columns, Source source) {
  /**
   * Takes each row's bare cells in order, on one thread. It may keep the array, so each row needs
   * its own.
   */
  @FunctionalInterface
  public interface Sink {
    void row(@Nullable Object... cells);
  }

  /** Gives every row to a sink. */
  @FunctionalInterface
  public interface Source {
    void writeTo(Sink sink);
  }

  public ResultTable {
    columns = List.copyOf(columns);
  }

  /** A result whose rows are already made. */
  public static ResultTable of(List<ResultColumn> columns, List<@Nullable Object[]> rows) {
    return new ResultTable(columns, sink -> rows.forEach(sink::row));
  }

  /** A result whose rows are made by their numbers, from 0. */
  public static ResultTable of(
      List<ResultColumn> columns, int rows, IntFunction<@Nullable Object[]> row) {
    return new ResultTable(
        columns, sink -> IntStream.range(0, rows).mapToObj(row).forEach(sink::row));
  }

  /** A table's cells: numbers as numbers, and all else, dates included, as text. */
  public static ResultTable of(Table table) {
    List<ResultColumn> columns = new ArrayList<>();
    for (Field field : table.schema().fields()) {
      boolean number = field.kind() == Field.Kind.NUMERIC && field.datePattern() == null;
      columns.add(number ? ResultColumn.number(field.name()) : ResultColumn.text(field.name()));
    }
    return of(
        columns,
        table.rows(),
        index -> {
          Row row = table.row(index);
          @Nullable Object[] cells = new Object[columns.size()];
          Arrays.setAll(
              cells, at -> columns.get(at).isNumeric() ? (Object) row.number(at) : row.text(at));
          return cells;
        });
  }

  /** Gives each row, in order, to be read by name and type. */
  public void forEach(Consumer<ResultRow> action) {
    source.writeTo(cells -> action.accept(new ResultRow(columns, Arrays.asList(cells))));
  }

  public List<String> names() {
    return columns.stream().map(ResultColumn::name).toList();
  }

  /** All rows, in memory. */
  public List<ResultRow> rows() {
    List<ResultRow> rows = new ArrayList<>();
    forEach(rows::add);
    return rows;
  }

  /** The cells of one column, in memory. */
  public List<@Nullable Object> column(String name) {
    int index = Names.require(names(), name, "column");
    List<@Nullable Object> cells = new ArrayList<>();
    source.writeTo(row -> cells.add(row[index]));
    return cells;
  }

  public static boolean isMissing(@Nullable Object cell) {
    return cell == null || (cell instanceof Double number && number.isNaN());
  }

  /** A cell for people to read: a short number, yes or no, a list with commas, or nothing. */
  public static String display(@Nullable Object cell) {
    if (isMissing(cell)) {
      return "";
    }
    if (cell instanceof Double number) {
      return Numbers.brief(number);
    }
    if (cell instanceof Boolean flag) {
      return flag ? "yes" : "no";
    }
    if (cell instanceof List<?> items) {
      return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
    return String.valueOf(cell);
  }
}
