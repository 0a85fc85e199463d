package org.setwise.io.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.TextFiles;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * A table's rows as named columns of cells, before any is given a type. Blank lines, title rows,
 * spaces around cells and unnamed empty columns are gone.
 */
public record TableCells(
    Path file, char separator, List<String> names, List<Cells> columns, RowLines lines) {
  /** The memory is checked after so many characters, which also make a batch of a stream. */
  private static final int BATCH = 1 << 22;

  /** Reads all rows of CSV, a workbook or JSON. */
  public static TableCells read(InputFile file, CsvOptions options, Run run) {
    return file.read(() -> read(file, RowSource.of(file, options, run), run));
  }

  static TableCells read(InputFile file, RowSource rows, Run run) throws IOException {
    CellCollector collector = rows.collector();
    while (readBatch(rows, run)) {
      file.requireRoom(collector.bytes(), collector.cellCount());
    }
    return collector.cells();
  }

  /** Adds a batch of rows to the source's collector, and returns false if the file ended. */
  public static boolean readBatch(RowSource rows, Run run) throws IOException {
    run.checkCancelled();
    CellCollector collector = rows.collector();
    long end = collector.characters() + BATCH;
    boolean more = true;
    while (more && collector.characters() < end) {
      more = rows.readRow();
    }
    return more;
  }

  public int rows() {
    return lines.rows();
  }

  /** An error at one cell. */
  public InputException error(int row, int column, CharSequence problem) {
    return TextFiles.error(
        file, lines.of(row), Message.of("column '%s': %s", names.get(column), problem));
  }

  /** Throws an error that quotes a cell, unless the row is -1. */
  void refuse(int row, int column, CharSequence problem) {
    if (row >= 0) {
      throw error(
          row,
          column,
          Message.of("'%s' %s", String.valueOf(columns.get(column).text(row)), problem));
    }
  }
}
