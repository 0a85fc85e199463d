package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.setwise.rules.Condition;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;

/**
 * Reads a numeric column that is nearly always zero as up to three words: positive, above the
 * median of its positive cells, and negative.
 */
final class CountWords {
  private final NumericColumn column;
  private final Examples examples;
  private final double cost;
  private final List<Word> words = new ArrayList<>();

  /** The stored entries that are neither zero nor missing. */
  private final int[] entries;

  private final boolean hasMissing;

  private CountWords(NumericColumn column, Examples examples) {
    this.column = column;
    this.examples = examples;
    this.cost = Math.log(2.0 * examples.features().width());
    this.entries =
        IntStream.range(0, column.stored())
            .filter(at -> Math.abs(column.valueAt(at)) > 0)
            .toArray();
    this.hasMissing =
        IntStream.range(0, column.stored()).anyMatch(at -> Double.isNaN(column.valueAt(at)));
  }

  /** The column's recurring words. Adds 1 to the length of each row in which it is not zero. */
  static List<Word> of(NumericColumn column, Examples examples, int[] lengths) {
    CountWords reader = new CountWords(column, examples);
    for (int entry : reader.entries) {
      lengths[column.rowAt(entry)]++;
    }
    double[] values = Arrays.stream(reader.entries).mapToDouble(column::valueAt).sorted().toArray();
    int negatives = (int) Arrays.stream(values).filter(value -> value < 0).count();
    reader.add(0, true);
    if (negatives > 0) {
      reader.add(Thresholds.between(column.field(), values[negatives - 1], 0), false);
    }
    for (int high = (negatives + values.length + 1) / 2; high < values.length; high++) {
      if (values[high - 1] < values[high]) {
        reader.add(Thresholds.between(column.field(), values[high - 1], values[high]), true);
        break;
      }
    }
    return reader.words;
  }

  private void add(double cut, boolean above) {
    IntPredicate holds = entry -> (column.valueAt(entry) > cut) == above;
    int[] rows = Arrays.stream(entries).filter(holds).map(column::rowAt).toArray();
    if (examples.recur(rows)) {
      words.add(new Word(rows, cost, present -> condition(cut, above, present)));
    }
  }

  private Condition condition(double cut, boolean above, boolean present) {
    Field field = column.field();
    Condition side = above == present ? Condition.above(field, cut) : Condition.atMost(field, cut);
    return hasMissing && !present ? side.orIsMissing() : side;
  }
}
