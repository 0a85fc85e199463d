package org.setwise.rules.boost.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.rules.Condition;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;

/**
 * Reads a numeric column that is nearly always zero as up to three words: positive, above the
 * median of its positive cells, and negative.
 */
final class CountWords {
  private CountWords() {}

  /** Those seen more than once. Adds 1 to the length of each row whose cell is not zero. */
  static List<Word> of(NumericColumn column, TrainingSet training, int[] lengths) {
    int[] nonZero = IntArrays.where(column.stored(), at -> Math.abs(column.valueAt(at)) > 0);
    for (int entry : nonZero) {
      lengths[column.rowAt(entry)]++;
    }
    double[] values = Arrays.stream(nonZero).mapToDouble(column::valueAt).sorted().toArray();
    int negatives = (int) Arrays.stream(values).filter(value -> value < 0).count();
    double logChoices = Math.log(2.0 * training.features().width());
    List<Word> words = new ArrayList<>();
    words.add(word(column, nonZero, 0, true, logChoices));
    if (negatives > 0) {
      double cut = Thresholds.between(column.field(), values[negatives - 1], 0);
      words.add(word(column, nonZero, cut, false, logChoices));
    }
    for (int high = (negatives + values.length + 1) / 2; high < values.length; high++) {
      if (values[high - 1] < values[high]) {
        double cut = Thresholds.between(column.field(), values[high - 1], values[high]);
        words.add(word(column, nonZero, cut, true, logChoices));
        break;
      }
    }
    words.removeIf(word -> !training.areSeveral(word.rows()));
    return words;
  }

  private static Word word(
      NumericColumn column, int[] entries, double cut, boolean above, double logChoices) {
    IntPredicate holds = entry -> (column.valueAt(entry) > cut) == above;
    int[] rows = Arrays.stream(entries).filter(holds).map(column::rowAt).toArray();
    return new Word(rows, logChoices, present -> condition(column, cut, above, present));
  }

  /** A row whose cell is missing lacks the word. */
  private static Condition condition(
      NumericColumn column, double cut, boolean above, boolean present) {
    Field field = column.field();
    Condition side = above == present ? Condition.above(field, cut) : Condition.atMost(field, cut);
    IntStream entries = IntStream.range(0, column.stored());
    return !present && entries.anyMatch(at -> Double.isNaN(column.valueAt(at)))
        ? side.orIsMissing()
        : side;
  }
}
