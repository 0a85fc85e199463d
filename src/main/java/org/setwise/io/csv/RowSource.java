package org.setwise.io.csv;

import java.io.IOException;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.run.Run;

/** A table's rows in some format, which are read one at a time into a collector of cells. */
public interface RowSource {
  /** The rows of a workbook, of JSON or of CSV, whichever the file holds. */
  static RowSource of(InputFile file, CsvOptions options, Run run) throws IOException {
    if (file.isZip()) {
      return new SheetRows(file, options, run);
    }
    return file.isJson()
        ? new JsonRows(file, options, run)
        : new CsvRows(file.path(), file.text(), options, run);
  }

  CellCollector collector();

  /** Returns false at the end of the file. */
  boolean readRow() throws IOException;
}
