package org.setwise.io.csv;

import static org.setwise.io.csv.LabelCells.isMissing;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.io.CsvOptions;
import org.setwise.run.Run;
import org.setwise.table.Field;

/**
 * Which cells are missing in a column of labels. NA is R's missing value, and also North America
 * and Namibia. It is a label unless the file shows otherwise.
 */
final class MissingLabels {
  private static final String NA = "NA";
  private static final Set<String> TRUTHS = Set.of("true", "false", "yes", "no");

  private MissingLabels() {}

  /** The cells to read as missing; {@code known} is the column in a model or in another file. */
  static List<String> of(
      TableCells cells, int column, CsvOptions options, @Nullable Field known, Run run) {
    if (!options.hasUsualMissing() || !cells.columns().get(column).hasNa()) {
      return options.missing();
    }
    boolean isLabel = known == null ? isLabel(cells, column) : known.labels().contains(NA);
    if (isLabel && known == null) {
      run.note(
          "%s: NA is one of the labels of column '%s' (if it marks gaps, add %s)",
          cells.file(), cells.names().get(column), CsvOptions.MISSING_CELLS.is(List.of(NA)));
    }
    return options.missing().stream().filter(cell -> !(isLabel && cell.equals(NA))).toList();
  }

  private static boolean isLabel(TableCells cells, int column) {
    Cells written = cells.columns().get(column);
    if (written.quotesAllButNa() || written.all(MissingLabels::isValue)) {
      return false;
    }
    return written.all(MissingLabels::isCode)
        || IntStream.range(0, cells.columns().size())
            .noneMatch(
                other -> other != column && cells.columns().get(other).sharesNaWith(written));
  }

  /** A number or a truth value, among which NA is no label. */
  private static boolean isValue(String cell) {
    return isMissing(cell)
        || TRUTHS.contains(cell.toLowerCase(Locale.ROOT))
        || NumberForms.isNumber(cell);
  }

  /** As EMEA and ZA are. */
  private static boolean isCode(String cell) {
    return isMissing(cell)
        || (cell.length() > 1
            && cell.length() <= 5
            && cell.chars().allMatch(Character::isUpperCase));
  }
}
