package org.setwise.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.setwise.internal.Names;
import org.setwise.run.Run;

/**
 * Tells the columns that name rows from those that describe them. An identifier says nothing about
 * a new row, and sets every row apart from all others, so it misleads any analysis.
 */
public final class Identifiers {
  /** In fewer rows, values differ by chance. */
  private static final int FEWEST_ROWS = 10;

  private static final double NEARLY_ALL = 0.9;

  /** Real tables have a few rows twice. */
  private static final double ALL_BUT_REPEATS = 0.97;

  /** As in customer_id, "Customer ID" and CustomerId, but not in "paid". */
  private static final Pattern ENDS_IN_ID =
      Pattern.compile("(?:(?<!\\p{L})[iI]|(?<=\\p{Ll})I)[dD]$");

  private Identifiers() {}

  /** The columns to leave out of a table's features, but for the kept ones. A note names them. */
  public static List<Column> among(Table features, Set<String> kept, Run run) {
    SquareColumns square = SquareColumns.of(features);
    Set<Column> distances = square.areDistances() ? Set.copyOf(square.columns()) : Set.of();
    List<Column> found =
        features.columns().stream()
            .filter(column -> !kept.contains(column.name()) && !distances.contains(column))
            .filter(Identifiers::namesRows)
            .toList();
    if (!found.isEmpty()) {
      run.note(
          found.size() == 1
              ? "column %s names the rows, and was left out (use it with %s)"
              : "columns %s name the rows, and were left out (use them with %s)",
          Names.some(found.stream().map(Column::name).toList()),
          Roles.KEEP);
    }
    return found;
  }

  /**
   * Whether a column holds whole numbers that all differ and fill half of their span or more, has a
   * name that ends in the word "id" over values that nearly all differ, or holds labels that most
   * rows have to themselves. Dates and free text describe their rows, unless they have such a name.
   */
  public static boolean namesRows(Column column) {
    if (hasIdName(column.name()) && nearlyAllDiffer(column.asNominal())) {
      return true;
    }
    return column instanceof NominalColumn labels
        ? mostAreAlone(labels)
        : column instanceof NumericColumn numbers && isSerial(numbers);
  }

  /** Whether the name ends in the word "id". */
  public static boolean hasIdName(String name) {
    return name.regionMatches(true, name.length() - 2, "id", 0, 2)
        && ENDS_IN_ID.matcher(name).find();
  }

  private static boolean nearlyAllDiffer(NominalColumn column) {
    int[] counts = column.counts();
    long different = Arrays.stream(counts).filter(count -> count > 0).count();
    return different > 1 && (double) different >= NEARLY_ALL * Arrays.stream(counts).sum();
  }

  private static boolean mostAreAlone(NominalColumn column) {
    return column.size() >= FEWEST_ROWS
        && 2L * column.labels().size() > column.size()
        && 2 * Arrays.stream(column.counts()).filter(count -> count == 1).count() > column.size();
  }

  private static boolean isSerial(NumericColumn column) {
    if (column.field().datePattern() != null || 2L * column.stored() < column.size()) {
      return false;
    }
    double[] values = column.values();
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    int known = 0;
    for (double value : values) {
      if (!Double.isNaN(value)) {
        if (value != Math.rint(value)) {
          return false;
        }
        least = Math.min(least, value);
        most = Math.max(most, value);
        known++;
      }
    }
    double span = most - least + 1;
    if (known < FEWEST_ROWS || !(span >= ALL_BUT_REPEATS * known && span <= 2.0 * known)) {
      return false;
    }
    BitSet seen = new BitSet((int) span);
    for (double value : values) {
      if (!Double.isNaN(value)) {
        seen.set((int) (value - least));
      }
    }
    return seen.cardinality() >= ALL_BUT_REPEATS * known;
  }
}
