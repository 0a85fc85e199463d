package org.setwise.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.NumberTextCache;
import org.setwise.internal.Numbers;
import org.setwise.io.results.AlignedText;
import org.setwise.io.results.CellEscaping;
import org.setwise.io.results.JsonResult;
import org.setwise.table.ResultTable;

/** Streams a result table as text. CSV and JSON carry full precision. The writer is left open. */
public final class ResultWriter {
  private ResultWriter() {}

  /** The forms that a result can take. */
  public enum Format {
    /** Aligned columns, for people. */
    TABLE,
    CSV,
    /** An array with an object for each row. */
    JSON
  }

  public static void write(ResultTable result, Format format, Writer out) throws IOException {
    switch (format) {
      case TABLE -> AlignedText.write(result, out);
      case CSV -> separated(result, ',', out);
      case JSON -> JsonResult.write(result, out);
    }
  }

  /** Writes CSV with any separator. The items of a list share one cell, with "; " between them. */
  public static void separated(ResultTable result, char separator, Writer out) throws IOException {
    CsvWriter csv = csv(separator, out);
    csv.writeRecord(result.names().stream().map(CellEscaping::escape).toList());
    NumberTextCache numbers = new NumberTextCache(Numbers::full);
    ResultTable.Sink sink =
        row -> {
          String[] cells = new String[row.length];
          Arrays.setAll(cells, at -> cell(row[at], numbers));
          writeRow(cells, csv);
        };
    result.source().writeTo(sink);
    csv.flush();
  }

  static CsvWriter csv(char separator, Writer out) {
    return CsvWriter.builder().fieldSeparator(separator).lineDelimiter(LineDelimiter.LF).build(out);
  }

  /** Readers skip blank lines, so a row of missing values starts with "?". */
  static void writeRow(String[] cells, CsvWriter csv) {
    if (cells.length > 0 && cells[0].isEmpty() && String.join("", cells).isEmpty()) {
      cells[0] = "?";
    }
    csv.writeRecord(cells);
  }

  private static String cell(@Nullable Object cell, NumberTextCache numbers) {
    if (ResultTable.isMissing(cell)) {
      return "";
    }
    if (cell instanceof Double number) {
      return numbers.of(number);
    }
    if (cell instanceof List<?> items) {
      StringJoiner joined = new StringJoiner("; ");
      items.forEach(
          item -> joined.add(item instanceof Double x ? numbers.of(x) : String.valueOf(item)));
      return CellEscaping.escape(joined.toString());
    }
    return cell instanceof String text ? CellEscaping.escape(text) : String.valueOf(cell);
  }
}
