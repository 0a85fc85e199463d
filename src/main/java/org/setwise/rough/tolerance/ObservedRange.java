package org.setwise.rough.tolerance;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.run.Run;
import org.setwise.table.Field;

/**
 * The range of a column of numbers, without its outliers, which notes call stray values: a few,
 * such as 99999 for "unknown", that lie so far out that they would make the others all similar.
 */
final class ObservedRange {
  /** The gap before a stray value is more than this many times the range of the rest. */
  private static final int RANGES = 4;

  /** And this many times their widest gap, since the gaps in a long tail widen by degrees. */
  private static final int GAPS = 25;

  /** The share of the rows that may be stray. */
  private static final double FEW = 0.1;

  /** So few different values are codes, which many rows may share. */
  private static final int CODES = 3;

  private ObservedRange() {}

  /**
   * Grows the range from the middle value, always over the narrower gap, until only stray values
   * are left, which a note names. O(rows).
   *
   * @param values the column's distinct values, ascending
   * @param ranks each row's place among them, from 1
   */
  static BigDecimal of(Field field, double[] values, int[] ranks, Run run) {
    int[] rowsOfRank = IntArrays.counts(ranks, values.length + 1);
    double known = ranks.length - rowsOfRank[Scale.MISSING];
    int first = values.length / 2;
    int last = first;
    int rowsInside = rowsOfRank[first + 1];
    double widest = 0;
    for (int inside = 1; inside < values.length; inside++) {
      double below = first == 0 ? Double.POSITIVE_INFINITY : values[first] - values[first - 1];
      double above =
          last == values.length - 1 ? Double.POSITIVE_INFINITY : values[last + 1] - values[last];
      double gap = Math.min(below, above);
      if (inside > 1
          && gap > Math.max(RANGES * (values[last] - values[first]), GAPS * widest)
          && (known - rowsInside) / known <= outlierShare(values.length - inside, inside)) {
        noteOutliers(field, values, first, last, run);
        break;
      }
      widest = Math.max(widest, gap);
      rowsInside += rowsOfRank[1 + (first > 0 && below <= above ? --first : ++last)];
    }
    return Scale.decimal(values[last]).subtract(Scale.decimal(values[first]));
  }

  /** The more different values stand against a code, the more rows may hold it, up to half. */
  private static double outlierShare(int outliers, int otherValues) {
    return outliers > CODES ? FEW : Math.min(0.5, FEW * otherValues);
  }

  private static void noteOutliers(Field field, double[] values, int first, int last, Run run) {
    List<String> outliers =
        IntStream.concat(IntStream.range(0, first), IntStream.range(last + 1, values.length))
            .mapToObj(at -> field.format(values[at]))
            .toList();
    String range = field.format(values[first]) + " to " + field.format(values[last]);
    String stray = (outliers.size() == 1 ? "value " : "values ") + Names.some(outliers);
    run.note(
        "column '%s': the range is taken from %s, without the stray %s",
        field.name(), range, stray);
  }
}
