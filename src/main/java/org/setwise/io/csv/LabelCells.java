package org.setwise.io.csv;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Vocabulary;
import org.setwise.io.CsvOptions;
import org.setwise.io.results.CellEscaping;
import org.setwise.table.NominalColumn;
import org.setwise.table.TextColumn;

/** Makes a column of categories or of free text. */
public final class LabelCells {
  private LabelCells() {}

  /** The cells as written, as categories. */
  public static NominalColumn nominal(TableCells cells, int column, List<String> missing) {
    Cells written = cells.columns().get(column);
    Vocabulary distinct = new Vocabulary();
    int[] idOfEntry = new int[written.entries()];
    Cells.Cursor cell = written.cursor();
    Arrays.setAll(idOfEntry, entry -> cell.next().addTo(distinct));
    NominalColumn.Builder labels = new NominalColumn.Builder(cells.names().get(column));
    distinct.words().forEach(text -> labels.add(label(text, missing)));
    NominalColumn entries = labels.build().select(idOfEntry);
    int[] codes = new int[written.rows()];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = entries.code(written.entry(row));
    }
    return new NominalColumn(entries.name(), entries.labels(), codes);
  }

  static TextColumn text(TableCells cells, int column, List<String> missing) {
    return cells
        .columns()
        .get(column)
        .texts(cells.names().get(column), cell -> label(cell, missing));
  }

  /** Whether the cell is empty, or one of the usual ways to write a missing value. */
  public static boolean isMissing(String cell) {
    return cell.isEmpty() || CsvOptions.MISSING.contains(cell);
  }

  /** A cell's text, with one form of what systems save in two: accents and line breaks. */
  static String normalised(String cell) {
    return Normalizer.normalize(
        CellEscaping.unescape(cell).replace("\r\n", "\n"), Normalizer.Form.NFC);
  }

  private static @Nullable String label(String cell, List<String> missing) {
    return cell.isEmpty() || missing.contains(cell) ? null : normalised(cell);
  }
}
