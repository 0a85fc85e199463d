package org.setwise.io.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.TextFiles;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * A table's rows as named columns of cells, before any is given a type. Blank lines, title rows,
 * spaces around cells and unnamed empty columns are gone.
 *
 * @param offsets from each of these rows on, how much a row's line number exceeds its index
 */
public record TableCells(
    Path file,
    char separator,
    List<String> names,
    List<Cells> columns,
    int rows,
    NavigableMap<Integer, Integer> offsets) {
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

  /** The line that a row starts on. */
  public int line(int row) {
    return row + Objects.requireNonNull(offsets.floorEntry(row)).getValue();
  }

  /** How a note on a row starts. */
  String at(int row) {
    return file + ", line " + line(row) + ": ";
  }

  /** An error at one cell. */
  public InputException error(int row, int column, CharSequence problem) {
    return TextFiles.error(
        file, line(row), Message.of("column '%s': %s", names.get(column), problem));
  }

  /** Refuses a cell, unless the row is -1, that two values of an option read differently. */
  <T> void refuseAmbiguous(int row, int column, Option<T> option, T one, T other) {
    String format = "can be read in two ways; say which with %s or %s";
    refuse(row, column, format, option.is(one), option.is(other));
  }

  /** Throws an error that quotes a cell, unless the row is -1. */
  void refuse(int row, int column, String format, Object... arguments) {
    if (row >= 0) {
      Message problem = Message.of(format, arguments);
      throw error(row, column, Message.of("'%s' %s", columns.get(column).text(row), problem));
    }
  }
}
