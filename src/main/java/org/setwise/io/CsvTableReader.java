package org.setwise.io;

import java.nio.file.Path;
import java.util.Iterator;
import org.setwise.io.csv.ColumnTyping;
import org.setwise.io.csv.RowSource;
import org.setwise.io.csv.TableCells;
import org.setwise.io.csv.TotalRow;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Table;

/**
 * Reads a table as people save them, and gives its columns their types: CSV, TSV, an xlsx workbook
 * or JSON Lines. The content shows which.
 */
public final class CsvTableReader {
  /** The most columns that a file may have. */
  public static final int MAX_COLUMNS = 1_000_000;

  private CsvTableReader() {}

  /** Reads UTF-8, settling everything else from the file. */
  public static Table read(Path file, Run run) {
    return read(file, CsvOptions.DEFAULT, ColumnTypes.INFERRED, run);
  }

  /**
   * Reads a table.
   *
   * @throws InputException naming the line, and the option that helps, for whatever is ambiguous
   */
  public static Table read(Path file, CsvOptions options, ColumnTypes types, Run run) {
    try (InputFile input = InputFile.open(file, options.encoding())) {
      if (input.isArff()) {
        throw new InputException(file + " is ARFF: read it with ArffFiles, in setwise-weka");
      }
      return read(input, options, types, run);
    }
  }

  /** Reads a table from a file that is open. */
  public static Table read(InputFile file, CsvOptions options, ColumnTypes types, Run run) {
    TableCells cells = TableCells.read(file, options, run);
    return TotalRow.without(new ColumnTyping(options, types, run).table(cells), cells, run);
  }

  /**
   * Reads a table of any length in batches of rows, of which there is at least one. Give the
   * columns their types, or each batch may settle on others.
   */
  public static Iterator<Table> batches(
      InputFile file, CsvOptions options, ColumnTypes types, Run run) {
    RowSource rows = file.read(() -> RowSource.of(file, options, run));
    ColumnTyping typing = new ColumnTyping(options, types, run);
    return new TableBatches(
        () -> {
          boolean more = file.read(() -> TableCells.readBatch(rows, run));
          return new TableBatches.Batch(typing.table(rows.collector().cells()), more);
        });
  }
}
