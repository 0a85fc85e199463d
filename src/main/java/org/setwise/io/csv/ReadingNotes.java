package org.setwise.io.csv;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.setwise.internal.IntArrays;
import org.setwise.io.CsvOptions;
import org.setwise.run.Run;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;

/** Notes what a table's cells were read as, where their writer may have meant something else. */
final class ReadingNotes {
  /** A column with more labels holds names or ids, where letter case may well matter. */
  private static final int MOST_LABELS = 1000;

  /** The cells that are enough to tell whether most have the shape of a date. */
  private static final int DATES_SAMPLED = 50;

  private ReadingNotes() {}

  /** Of a column that nobody asked to be labels: says why it is, if most cells look like values. */
  static void aboutValues(
      TableCells cells, int column, NominalColumn labels, CsvOptions options, Run run) {
    List<String> missing = options.missingAmongValues();
    List<String> sample = cells.columns().get(column).sample(missing);
    boolean numbers = mostly(sample, NumberForms::isNumber);
    if (!numbers
        && !mostly(sample.subList(0, Math.min(sample.size(), DATES_SAMPLED)), Dates::resemble)) {
      return;
    }
    Predicate<String> isValue = numbers ? NumberForms::isQuantity : DateCells::isDate;
    List<String> all = labels.labels();
    Predicate<String> isOdd = isValue.or(missing::contains).negate();
    int odd = Math.max(0, IntArrays.firstWhere(all.size(), label -> isOdd.test(all.get(label))));
    String cell = all.get(odd);
    String reason =
        numbers
            ? NumberForms.isNumber(cell) ? "is a code" : "is not a number"
            : "is not a date with a year of four digits";
    String problem =
        "'%s' %s, so column '%s' was not read as %s"
            .formatted(cell, reason, labels.name(), numbers ? "numbers" : "dates");
    run.note(cells.at(labels.firstRow(odd)) + problem);
  }

  private static boolean mostly(List<String> cells, Predicate<String> test) {
    return 2 * cells.stream().filter(test).count() > cells.size();
  }

  static void aboutLetterCase(TableCells cells, Field field, Run run) {
    Map<String, String> seen = new HashMap<>();
    for (String label : field.labels().size() > MOST_LABELS ? List.<String>of() : field.labels()) {
      String twin = seen.put(label.toLowerCase(Locale.ROOT), label);
      if (twin != null && label.length() > 1) {
        run.note(
            "%s: column '%s' has both '%s' and '%s', which count as different",
            cells.file(), field.name(), twin, label);
        return;
      }
    }
  }
}
