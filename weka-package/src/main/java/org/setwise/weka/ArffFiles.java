package org.setwise.weka;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.setwise.io.InputFile;
import org.setwise.io.OutputFile;
import org.setwise.io.TableBatches;
import org.setwise.table.Column;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;
import org.setwise.table.Row;
import org.setwise.table.Table;
import weka.core.Instances;
import weka.core.Utils;

/**
 * Tables in Weka's ARFF format. Weka's own writer follows the locale, with minus signs and names of
 * months that its reader then refuses, so the text is made here.
 */
public final class ArffFiles {
  private static final int BATCH_BYTES = 1 << 23;
  private static final Field WEIGHT = Field.numeric("weight");

  private ArffFiles() {}

  public static Table read(Path file, Charset encoding) {
    try (InputFile input = InputFile.open(file, encoding)) {
      return read(input);
    }
  }

  /** Reads a table from a file that is open. */
  public static Table read(InputFile file) {
    return new ArffBatches(file, Double.POSITIVE_INFINITY).read().rows();
  }

  /** Reads a table of any length in batches of rows, of which there is at least one. */
  public static Iterator<Table> batches(InputFile file) {
    return new TableBatches(new ArffBatches(file, BATCH_BYTES)::read);
  }

  public static void write(Instances data, Path file) {
    write(WekaTables.table(data), data.relationName(), file);
  }

  /** Writes the same text in every locale and time zone, with sparse rows if most cells are 0. */
  public static void write(Table table, String relation, Path file) {
    List<Field> fields = table.columns().stream().map(ArffFiles::written).toList();
    boolean sparse = WekaTables.isSparse(table);
    OutputFile.write(
        file,
        out -> {
          out.write("@relation " + quoted(relation) + "\n\n");
          for (Field field : fields) {
            out.write("@attribute " + quoted(field.name()) + " " + type(field) + "\n");
          }
          out.write("\n@data\n");
          for (int row = 0; row < table.rows(); row++) {
            write(table.row(row), fields, sparse, out);
          }
        });
  }

  /** Dates are written in figures alone, which Weka reads in any language. */
  private static Field written(Column column) {
    return column instanceof NumericColumn dates && column.field().datePattern() != null
        ? Field.date(column.name(), Dates.pattern(Dates.ISO_DAY, dates.values()))
        : column.field();
  }

  private static String type(Field field) {
    String pattern = field.datePattern();
    return switch (field.kind()) {
      case NUMERIC -> pattern == null ? "numeric" : "date " + quoted(pattern);
      case NOMINAL ->
          field.labels().stream().map(ArffFiles::quoted).collect(Collectors.joining(",", "{", "}"));
      case TEXT -> "string";
    };
  }

  private static void write(Row row, List<Field> fields, boolean sparse, Writer out)
      throws IOException {
    StringBuilder line = new StringBuilder(sparse ? "{" : "");
    for (int at = 0; at < (sparse ? row.stored() : fields.size()); at++) {
      int column = sparse ? row.columnAt(at) : at;
      line.append(at == 0 ? "" : ",").append(sparse ? column + " " : "");
      line.append(cell(row, column, fields.get(column)));
    }
    line.append(sparse ? "}" : "");
    out.append(row.weight() == 1 ? line : line.append(",{" + WEIGHT.format(row.weight()) + "}"));
    out.write('\n');
  }

  private static String cell(Row row, int column, Field field) {
    if (field.kind() == Field.Kind.TEXT) {
      String text = row.text(column);
      return text == null ? "?" : quoted(text);
    }
    double value = row.number(column);
    if (Double.isNaN(value)) {
      return "?";
    }
    if (field.kind() == Field.Kind.NOMINAL) {
      return quoted(field.labels().get((int) value));
    }
    return field.datePattern() == null ? field.format(value) : quoted(field.format(value));
  }

  /** Weka leaves control characters outside quotes, where its reader takes them for spaces. */
  private static String quoted(String text) {
    String quoted = Utils.quote(text);
    return quoted.startsWith("'") || text.chars().allMatch(next -> next > ' ')
        ? quoted
        : "'" + text + "'";
  }
}
