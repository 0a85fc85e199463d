package org.setwise.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.io.csv.NumberCells;
import org.setwise.io.csv.NumberForms;
import org.setwise.io.csv.TableCells;
import org.setwise.io.results.CellEscaping;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.Roles;
import org.setwise.table.Schema;
import org.setwise.table.TextColumn;

/**
 * Copies a table to plain CSV or TSV with its cells as they are written: units, zeros and forms of
 * dates stay. Only a decimal comma becomes a point, and cells that the user calls missing go blank.
 */
public final class CsvCopy {
  private final List<String> names = new ArrayList<>();
  private final List<TextColumn> columns = new ArrayList<>();
  private final int rows;

  /** Reads CSV, a workbook or JSON Lines, but for the ignored columns. */
  public CsvCopy(
      InputFile file, CsvOptions options, ColumnTypes types, List<String> ignored, Run run) {
    TableCells cells = TableCells.read(file, options, run);
    rows = cells.rows();
    Schema written = new Schema(cells.names().stream().map(Field::text).toList());
    List<Integer> dropped =
        InputException.within(file.path(), () -> ignored.stream().map(written::require).toList());
    Field.@Nullable Kind[] kinds =
        InputException.within(file.path(), () -> types.kinds(cells.names()));
    int[] kept = IntArrays.where(kinds.length, at -> !dropped.contains(at));
    NumberCells numbers =
        new NumberCells(cells, options, kinds, kept, new HashMap<>(), run.inner());
    for (int column : kept) {
      boolean comma = numbers.holdsNumbers(column) && numbers.mark(column) == ',';
      Function<String, @Nullable String> copy =
          cell ->
              !options.hasUsualMissing() && options.missing().contains(cell)
                  ? ""
                  : comma && NumberForms.isNumber(cell)
                      ? cell.replace(".", "").replace(',', '.')
                      : CellEscaping.escapeFormula(cell);
      String name = cells.names().get(column);
      names.add(name.equals(Roles.INDEX) ? "" : CellEscaping.escapeFormula(name));
      columns.add(cells.columns().get(column).texts(name, copy));
    }
  }

  /** Writes the copy, and leaves the writer open. */
  public void write(char separator, Writer out) throws IOException {
    CsvWriter csv = ResultWriter.csv(separator, out);
    csv.writeRecord(names);
    for (int row = 0; row < rows; row++) {
      String[] cells = new String[columns.size()];
      for (int column = 0; column < cells.length; column++) {
        cells[column] = String.valueOf(columns.get(column).text(row));
      }
      ResultWriter.writeRow(cells, csv);
    }
    csv.flush();
  }
}
