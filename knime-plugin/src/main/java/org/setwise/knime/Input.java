package org.setwise.knime;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.v2.RowCursor;
import org.knime.core.data.v2.RowRead;
import org.knime.core.node.BufferedDataTable;
import org.setwise.run.Heap;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** A table at an input port. Each method reads it once, and only the columns that it needs. */
public record Input(BufferedDataTable table, Run run) {
  private static final String ROW_IDS = "RowID";
  private static final int ROWS_PER_REPORT = 1024;
  private static final int CELLS_PER_BATCH = 1 << 20;

  public DataTableSpec spec() {
    return table.getDataTableSpec();
  }

  /** The number of rows, for a node that holds them all in memory. */
  public int rows() {
    if (table.size() > Heap.MAX_ARRAY) {
      throw new InputException("the table has more than " + Heap.MAX_ARRAY + " rows");
    }
    return (int) table.size();
  }

  /** Gives each reader its column. */
  public void read(List<? extends ColumnReader<?>> readers) {
    try (RowCursor cursor = cursor(readers.stream().map(ColumnReader::column).toList())) {
      fill(cursor, readers, rows(), null, 0);
    }
  }

  /** These columns, each read as its field's kind, with the row ids. */
  public Dataset dataset(List<Field> fields) {
    try (RowCursor cursor = cursor(fields.stream().map(Field::name).toList())) {
      return next(cursor, fields, rows(), 0);
    }
  }

  /** The table in consecutive pieces, for a node whose memory need not grow with its input. */
  public void forBatches(List<Field> fields, Consumer<Dataset> batch) {
    int batchRows = Math.max(ROWS_PER_REPORT, CELLS_PER_BATCH / (fields.size() + 16));
    try (RowCursor cursor = cursor(fields.stream().map(Field::name).toList())) {
      for (long done = 0; done < table.size(); done += batchRows) {
        batch.accept(next(cursor, fields, (int) Math.min(batchRows, table.size() - done), done));
      }
    }
  }

  private RowCursor cursor(List<String> columns) {
    int[] wanted = columns.stream().mapToInt(spec()::findColumnIndex).distinct().toArray();
    return table.cursor(TableFilter.materializeCols(wanted));
  }

  private Dataset next(RowCursor cursor, List<Field> fields, int rows, long done) {
    List<ColumnReader<Column>> readers =
        fields.stream().map(field -> ColumnReader.of(field, rows)).toList();
    String[] ids = new String[rows];
    fill(cursor, readers, rows, ids, done);
    List<Column> columns = readers.stream().map(reader -> reader.result().get()).toList();
    return new Dataset(new Table(columns, rows), null, new TextColumn(ROW_IDS, ids));
  }

  private void fill(
      RowCursor cursor,
      List<? extends ColumnReader<?>> readers,
      int rows,
      String @Nullable [] ids,
      long done) {
    int[] columns =
        readers.stream().map(ColumnReader::column).mapToInt(spec()::findColumnIndex).toArray();
    ColumnReader.Sink[] sinks =
        readers.stream().map(ColumnReader::sink).toArray(ColumnReader.Sink[]::new);
    for (int row = 0; row < rows; row++) {
      if (row % ROWS_PER_REPORT == 0) {
        run.progress("reading rows", done + row, table.size());
      }
      RowRead cells = cursor.forward();
      if (ids != null) {
        ids[row] = cells.getRowKey().getString();
      }
      for (int at = 0; at < columns.length; at++) {
        sinks[at].add(row, cells.isMissing(columns[at]) ? null : cells.getValue(columns[at]));
      }
    }
  }
}
