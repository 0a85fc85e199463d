package org.setwise.io;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.run.Run;
import org.setwise.table.Field;
import org.setwise.table.Table;

/** Notes what a CSV file was read as, where its writer may have meant something else. */
final class CsvDoubts {
  private static final List<String> SUMS = List.of("total", "totals", "grand total", "sum");

  /** A column with more labels holds names or ids, where letter case may well matter. */
  private static final int MOST_LABELS = 1000;

  private CsvDoubts() {}

  static void note(Table table, CsvCells cells, Field.@Nullable Kind[] given, Run run) {
    int last = table.rows() - 1;
    String first = last < 1 || table.width() == 0 ? null : table.column(0).text(last);
    if (first != null && SUMS.contains(first.toLowerCase(Locale.ROOT))) {
      run.note(
          "%s, line %s: '%s' was read as a row like the others; delete it if it sums them"
              .formatted(cells.file(), cells.lines()[last], first));
    }
    for (int column = 0; column < table.width(); column++) {
      Field field = table.schema().field(column);
      String place = cells.file() + ": column '" + field.name() + "'";
      if (given[column] == null && !LabelCells.datePatterns(field.labels()).isEmpty()) {
        run.note(
            place
                + " was read as categories, as its dates could have the day or the month first; write them as 2026-01-31");
      }
      if (field.labels().size() <= MOST_LABELS) {
        noteCaseTwins(field.labels(), place, run);
      }
    }
  }

  private static void noteCaseTwins(List<String> labels, String place, Run run) {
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
