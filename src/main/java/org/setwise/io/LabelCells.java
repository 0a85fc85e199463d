package org.setwise.io;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.table.Column;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;
import org.setwise.table.Vocabulary;

/** Makes a column of cells that are not numbers: categories, free text or dates. */
final class LabelCells {
  private static final List<String> DAYS =
      List.of(
          "yyyy-MM-dd",
          "yyyy/MM/dd",
          "dd.MM.yyyy",
          "dd/MM/yyyy",
          "MM/dd/yyyy",
          "d MMM yyyy",
          "d-MMM-yyyy",
          "MMM d, yyyy");

  private static final List<String> TIMES = List.of("", "'T'HH:mm:ss", " HH:mm:ss", " HH:mm");

  private LabelCells() {}

  /** The column as the given kind, or without one as its cells suggest. */
  static Column column(
      CsvCells cells, int column, Field.@Nullable Kind kind, List<String> missing) {
    String name = cells.names().get(column);
    if (kind == Field.Kind.TEXT || (kind == null && TextColumn.isUsualName(name))) {
      return text(name, cells.columns().get(column), missing);
    }
    NominalColumn labels = nominal(cells, column, missing);
    if (kind != null) {
      return labels;
    }
    List<NumericColumn> dates = asDates(name, labels.labels());
    return dates.size() == 1 ? labels.decoded(dates.get(0)) : labels.settled();
  }

  /** The labels as dates, in each pattern that all of them fit: two for 01/02/2024 alone. */
  static List<NumericColumn> asDates(String name, List<String> labels) {
    List<NumericColumn> readings = new ArrayList<>();
    if (labels.isEmpty() || !labels.stream().allMatch(LabelCells::hasYear)) {
      return readings;
    }
    for (String pattern : DAYS.stream().flatMap(day -> TIMES.stream().map(day::concat)).toList()) {
      double[] millis =
          labels.stream()
              .mapToDouble(label -> Dates.parse(label, pattern))
              .takeWhile(date -> !Double.isNaN(date))
              .toArray();
      if (millis.length == labels.size()) {
        readings.add(NumericColumn.dense(Field.date(name, pattern), millis));
      }
    }
    return readings;
  }

  /** The cells as written, as categories. */
  static NominalColumn nominal(CsvCells cells, int column, List<String> missing) {
    Cells written = cells.columns().get(column);
    Vocabulary distinct = new Vocabulary();
    int[] idOfEntry = new int[written.entries()];
    Cells.Cursor cell = written.cursor();
    Arrays.setAll(idOfEntry, entry -> cell.next().addTo(distinct));
    NominalColumn.Builder meanings = new NominalColumn.Builder(cells.names().get(column));
    distinct.words().forEach(text -> meanings.add(label(text, missing)));
    NominalColumn entries = meanings.build().select(idOfEntry);
    int[] codes = new int[written.rows()];
    for (int row = 0; row < codes.length; row++) {
      codes[row] = entries.code(written.entry(row));
    }
    return new NominalColumn(entries.name(), entries.labels(), codes);
  }

  private static TextColumn text(String name, Cells written, List<String> missing) {
    Cells.Cursor cell = written.cursor();
    @Nullable String[] entries = new String[written.entries()];
    Arrays.setAll(entries, entry -> label(cell.next().text(), missing));
    @Nullable String[] texts = new String[written.rows()];
    Arrays.setAll(texts, row -> entries[written.entry(row)]);
    return new TextColumn(name, texts);
  }

  /** A cell's text, with one form of what systems save in two: accents and line breaks. */
  static String meaning(String cell) {
    return Normalizer.normalize(CellGuard.takeOff(cell).replace("\r\n", "\n"), Normalizer.Form.NFC);
  }

  private static @Nullable String label(String cell, List<String> missing) {
    return cell.isEmpty() || missing.contains(cell) ? null : meaning(cell);
  }

  /** Whether the label has four digits in a row, and is long enough to hold a day and month too. */
  private static boolean hasYear(String label) {
    int digits = 0;
    for (int i = 0; i < label.length() && digits < 4; i++) {
      digits = Character.isDigit(label.charAt(i)) ? digits + 1 : 0;
    }
    return digits == 4 && label.length() >= "1/1/2000".length();
  }
}
