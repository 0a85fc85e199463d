package org.setwise.io;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.table.Column;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;

/** Makes a column of cells that are not numbers: categories, free text or dates. */
final class LabelCells {
  /** Only ISO 8601 order: 01/02/2024 has two readings, and stays a label. */
  private static final List<String> DATE_PATTERNS =
      List.of("yyyy-MM-dd", "yyyy-MM-dd'T'HH:mm:ss", "yyyy-MM-dd HH:mm:ss", "yyyy-MM-dd HH:mm");

  private LabelCells() {}

  /** The column as the given kind, or without one as its cells suggest. */
  static Column column(
      CsvCells cells, int column, Field.@Nullable Kind kind, List<String> missing) {
    String name = cells.names().get(column);
    if (kind == Field.Kind.TEXT) {
      Cells.Cursor cell = cells.columns().get(column).cursor();
      @Nullable String[] texts = new String[cells.rows()];
      for (int row = 0; row < texts.length; row++) {
        texts[row] = label(cell.next().text(), missing);
      }
      return new TextColumn(name, texts);
    }
    NominalColumn labels = nominal(cells, column, missing);
    if (kind != null || labels.labels().isEmpty()) {
      return labels;
    }
    for (String pattern : DATE_PATTERNS) {
      if (labels.labels().stream().allMatch(label -> isDate(label, pattern))) {
        return NumericColumn.from(labels, Field.date(name, pattern));
      }
    }
    return labels.settled();
  }

  /** The cells as written, as categories. */
  static NominalColumn nominal(CsvCells cells, int column, List<String> missing) {
    // Each distinct cell is looked at once.
    NominalColumn.Builder builder = new NominalColumn.Builder(cells.names().get(column));
    Cells.Cursor cell = cells.columns().get(column).cursor();
    for (int row = 0; row < cells.rows(); row++) {
      builder.add(cell.next().text());
    }
    NominalColumn written = builder.build();
    NominalColumn.Builder meanings = new NominalColumn.Builder(written.name());
    written.labels().forEach(text -> meanings.add(label(text, missing)));
    NominalColumn meant = meanings.build();
    return meant.labels().equals(written.labels()) ? written : meant.select(written.codes());
  }

  private static @Nullable String label(String cell, List<String> missing) {
    return cell.isEmpty() || missing.contains(cell) ? null : CellGuard.takeOff(cell);
  }

  private static boolean isDate(String label, String pattern) {
    return label.indexOf('-') == 4 && !Double.isNaN(Dates.parse(label, pattern));
  }
}
