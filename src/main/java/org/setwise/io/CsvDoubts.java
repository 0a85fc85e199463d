package org.setwise.io;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.setwise.run.Run;
import org.setwise.table.Field;

/** Notes what a CSV file was read as, where its writer may have meant something else. */
final class CsvDoubts {
  private static final List<String> SUMS = List.of("total", "totals", "grand total", "sum");

  /** A column with more labels holds names or ids, where letter case may well matter. */
  private static final int MOST_LABELS = 1000;

  private static final String CODE = "NA";

  private final CsvCells cells;
  private final CsvOptions options;
  private final Run run;

  CsvDoubts(CsvCells cells, CsvOptions options, Run run) {
    this.cells = cells;
    this.options = options;
    this.run = run;
  }

  void aboutLastRow() {
    int last = cells.rows() - 1;
    String first = last < 1 || cells.columns().isEmpty() ? "" : cells.columns().get(0).text(last);
    if (SUMS.contains(first.toLowerCase(Locale.ROOT))) {
      run.note(
          "%s, line %s: '%s' was read as a row like the others; delete it if it sums them"
              .formatted(cells.file(), cells.lines().of(last), first));
    }
  }

  /** Of a column as it was read, with a type that was inferred or given. */
  void about(int column, Field field, boolean inferred) {
    List<String> labels = field.labels();
    if (labels.isEmpty()) {
      return;
    }
    String place = cells.file() + ": column '" + field.name() + "'";
    if (inferred && !LabelCells.asDates(field.name(), labels).isEmpty()) {
      run.note(
          place
              + " was read as categories, as its dates could have the day or the month first; write them as 2026-01-31");
    }
    if (labels.size() <= MOST_LABELS) {
      noteCaseTwins(labels, place);
    }
    if (options.missing().contains(CODE)
        && labels.stream().allMatch(CsvDoubts::isCode)
        && cells.columns().get(column).any(CODE::equals)) {
      run.note(
          place
              + " holds two-letter codes, and its NA was read as missing; if NA is one of them, add --missing '?'");
    }
  }

  private static boolean isCode(String label) {
    return label.length() == CODE.length() && label.chars().allMatch(Character::isUpperCase);
  }

  private void noteCaseTwins(List<String> labels, String place) {
    Map<String, String> seen = new HashMap<>();
    for (String label : labels) {
      String twin = seen.put(label.toLowerCase(Locale.ROOT), label);
      if (twin != null && label.length() > 1) {
        run.note(
            "%s has both '%s' and '%s', which count as different".formatted(place, twin, label));
        return;
      }
    }
  }
}
