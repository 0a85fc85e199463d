package org.setwise.knime;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.RowKey;
import org.knime.core.data.collection.CollectionCellFactory;
import org.knime.core.data.collection.ListCell;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.BooleanCell.BooleanCellFactory;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.util.UniqueNameGenerator;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Writes the engine's results as a KNIME table, a row at a time. */
public final class Results implements AutoCloseable {
  /** Keys are numbered here or copied from a table, so KNIME need not look for repeats. */
  static final DataContainerSettings UNIQUE_KEYS =
      DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build();

  /** Asking KNIME whether the user has cancelled costs as much as storing a row. */
  static final int ROWS_PER_CHECK = 64;

  private final List<ResultColumn> columns;
  private final BufferedDataContainer container;
  private final Run run;

  /** A table of these columns, named so that they can stand beside those of the input. */
  Results(DataTableSpec input, List<ResultColumn> columns, ExecutionContext context, Run run) {
    this.columns = columns;
    this.container = context.createDataContainer(beside(input, columns), UNIQUE_KEYS);
    this.run = run;
  }

  /** The spec of a table of these columns. */
  public static DataTableSpec spec(List<ResultColumn> columns) {
    return beside(new DataTableSpec(), columns);
  }

  /** The spec of an input table with these columns added. */
  public static DataTableSpec appended(DataTableSpec input, List<ResultColumn> columns) {
    return new DataTableSpec(input, beside(input, columns));
  }

  /** A result's columns less those that the input has already, such as the row's id. */
  public static List<ResultColumn> without(List<ResultColumn> columns, String... names) {
    return columns.stream().filter(column -> !List.of(names).contains(column.name())).toList();
  }

  /** The added columns alone. A name that the input has already gets KNIME's "(#1)". */
  private static DataTableSpec beside(DataTableSpec input, List<ResultColumn> columns) {
    UniqueNameGenerator names = new UniqueNameGenerator(input);
    return new DataTableSpec(
        columns.stream()
            .map(column -> names.newColumn(column.name(), typeOf(column)))
            .toArray(DataColumnSpec[]::new));
  }

  /**
   * Adds this table's columns of a result's rows, each under the key of its position in that
   * result.
   */
  void add(ResultTable result, LongFunction<RowKey> keys) {
    int[] source = columns.stream().mapToInt(result.columns()::indexOf).toArray();
    long first = container.size();
    result
        .source()
        .writeTo(
            values -> {
              long row = container.size() - first;
              if (row % ROWS_PER_CHECK == 0) {
                run.checkCancelled();
              }
              DataCell[] cells = new DataCell[source.length];
              for (int at = 0; at < cells.length; at++) {
                cells[at] = cell(columns.get(at), values[source[at]]);
              }
              container.addRowToTable(new DefaultRow(keys.apply(row), cells));
            });
  }

  BufferedDataTable finish() {
    container.close();
    return container.getTable();
  }

  @Override
  public void close() {
    container.close();
  }

  private static DataType typeOf(ResultColumn column) {
    return switch (column.type()) {
      case TEXT -> StringCell.TYPE;
      case INTEGER -> LongCell.TYPE;
      case NUMBER -> DoubleCell.TYPE;
      case FLAG -> BooleanCell.TYPE;
      case LIST -> ListCell.getCollectionType(StringCell.TYPE);
      case NUMBERS -> ListCell.getCollectionType(DoubleCell.TYPE);
    };
  }

  private static DataCell cell(ResultColumn column, @Nullable Object value) {
    if (value == null || ResultTable.isMissing(value)) {
      return DataType.getMissingCell();
    }
    return switch (column.type()) {
      case TEXT -> new StringCell((String) value);
      case INTEGER -> new LongCell(((Number) value).longValue());
      case NUMBER -> new DoubleCell(((Number) value).doubleValue());
      case FLAG -> BooleanCellFactory.create((Boolean) value);
      case LIST ->
          CollectionCellFactory.createListCell(
              ((List<?>) value).stream().map(item -> new StringCell((String) item)).toList());
      case NUMBERS ->
          CollectionCellFactory.createListCell(
              ((List<?>) value).stream().map(item -> new DoubleCell((Double) item)).toList());
    };
  }
}
