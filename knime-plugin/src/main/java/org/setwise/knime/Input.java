package org.setwise.knime;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.node.BufferedDataTable;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** A table at an input port. Each method reads it once. */
public record Input(BufferedDataTable table, Run run) {
  private static final String ROW_IDS = "RowID";
  private static final int MIN_BLOCK_ROWS = 256;
  private static final int CELLS_PER_BLOCK = 1 << 17;
  private static final int CELLS_PER_BATCH = 1 << 20;

  /** A row id takes about as much memory as this many numbers. */
  private static final int CELLS_PER_ID = 16;

  public DataTableSpec spec() {
    return table.getDataTableSpec();
  }

  /** The number of rows, for a node that holds them all in memory. */
  public int rows() {
    if (table.size() > Integer.MAX_VALUE) {
      throw new InputException("the table has more than " + Integer.MAX_VALUE + " rows");
    }
    return (int) table.size();
  }

  /** Gives each reader its column. */
  public void read(List<? extends ColumnReader<?>> readers) {
    try (CloseableRowIterator cursor =
        cursor(readers.stream().map(ColumnReader::column).toList())) {
      fill(cursor, readers, rows(), null, 0);
    }
  }

  /** These columns, each read as its field's kind, with the row ids. */
  public Dataset dataset(List<Field> fields) {
    try (CloseableRowIterator cursor = cursor(fields.stream().map(Field::name).toList())) {
      return next(cursor, fields, rows(), 0);
    }
  }

  /** The table in consecutive pieces, for a node whose memory need not grow with its input. */
  public void forBatches(List<Field> fields, Consumer<Dataset> batch) {
    int batchRows = Math.max(MIN_BLOCK_ROWS, CELLS_PER_BATCH / (fields.size() + CELLS_PER_ID));
    try (CloseableRowIterator cursor = cursor(fields.stream().map(Field::name).toList())) {
      for (long done = 0; done < table.size(); done += batchRows) {
        batch.accept(next(cursor, fields, (int) Math.min(batchRows, table.size() - done), done));
      }
    }
  }

  private CloseableRowIterator cursor(List<String> columns) {
    int[] wanted = columns.stream().mapToInt(spec()::findColumnIndex).distinct().toArray();
    // A filter copies each row, which pays only when it leaves most of the columns out.
    boolean few = 2 * wanted.length < spec().getNumColumns();
    return few ? table.filter(TableFilter.materializeCols(wanted)).iterator() : table.iterator();
  }

  private Dataset next(CloseableRowIterator cursor, List<Field> fields, int rows, long done) {
    List<ColumnReader<Column>> readers =
        fields.stream().map(field -> ColumnReader.of(field, rows)).toList();
    String[] ids = new String[rows];
    fill(cursor, readers, rows, ids, done);
    List<Column> columns = readers.stream().map(reader -> reader.result().get()).toList();
    return new Dataset(new Table(columns, rows), null, new TextColumn(ROW_IDS, ids));
  }

  private void fill(
      CloseableRowIterator cursor,
      List<? extends ColumnReader<?>> readers,
      int rows,
      String @Nullable [] ids,
      long done) {
    int blockRows = Math.max(MIN_BLOCK_ROWS, CELLS_PER_BLOCK / (spec().getNumColumns() + 1));
    int first = 0;
    while (first < rows) {
      run.progress("reading rows", done + first, table.size());
      DataRow[] block = new DataRow[Math.min(blockRows, rows - first)];
      for (int row = 0; row < block.length; row++) {
        block[row] = cursor.next();
        if (ids != null) {
          ids[first + row] = block[row].getKey().getString();
        }
      }
      int offset = first;
      run.forEach(readers.size(), at -> give(readers.get(at), block, offset));
      first += block.length;
    }
  }

  /** Coding labels costs more than KNIME's reading does, so threads share the columns. */
  private void give(ColumnReader<?> reader, DataRow[] block, int first) {
    int column = spec().findColumnIndex(reader.column());
    for (int row = 0; row < block.length; row++) {
      DataCell cell = block[row].getCell(column);
      reader.sink().add(first + row, cell.isMissing() ? null : cell);
    }
  }
}
