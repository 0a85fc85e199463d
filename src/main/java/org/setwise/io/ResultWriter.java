package org.setwise.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.io.results.AlignedText;
import org.setwise.io.results.CellEscaping;
import org.setwise.io.results.NumberTextCache;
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
      case JSON -> Json.write(result, out);
    }
  }

  /** Writes CSV with any separator. The items of a list share one cell, with "; " between them. */
  public static void separated(ResultTable result, char separator, Writer out) throws IOException {
    CsvWriter csv = csv(separator, out);
    csv.writeRecord(result.names().stream().map(CellEscaping::escape).toList());
    NumberTextCache numbers = new NumberTextCache(Numbers::full);
    result
        .source()
        .writeTo(
            row -> {
              String[] cells = new String[row.length];
              for (int i = 0; i < cells.length; i++) {
                cells[i] = cell(row[i], numbers);
              }
              writeRow(cells, csv);
            });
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

  /** A class of its own, so that other formats start without loading Jackson. */
  private static final class Json {
    static void write(ResultTable result, Writer out) throws IOException {
      List<String> names = result.names();
      JsonGenerator json = new JsonFactory().createGenerator(out);
      json.setPrettyPrinter(new RowPerLine());
      NumberTextCache numbers = new NumberTextCache(Numbers::full);
      json.writeStartArray();
      result
          .source()
          .writeTo(
              row -> {
                try {
                  json.writeStartObject();
                  for (int i = 0; i < row.length; i++) {
                    json.writeFieldName(names.get(i));
                    value(row[i], json, numbers);
                  }
                  json.writeEndObject();
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
      json.writeRaw('\n');
      json.writeEndArray();
      json.writeRaw('\n');
      json.flush();
    }

    private static void value(@Nullable Object cell, JsonGenerator json, NumberTextCache numbers)
        throws IOException {
      if (ResultTable.isMissing(cell)) {
        json.writeNull();
      } else if (cell instanceof Double number && Double.isFinite(number)) {
        json.writeNumber(numbers.of(number));
      } else if (cell instanceof List<?> items) {
        json.writeStartArray();
        for (Object item : items) {
          value(item, json, numbers);
        }
        json.writeEndArray();
      } else {
        json.writeObject(cell);
      }
    }
  }

  private static final class RowPerLine extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;

    @Override
    public void writeStartObject(JsonGenerator json) throws IOException {
      json.writeRaw("\n  {");
    }
  }
}
