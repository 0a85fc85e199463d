package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.setwise.rules.Scoring;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * The part of a table that is a bag of words: its text columns and, in a table with many numeric
 * columns that are nearly always zero, those.
 *
 * @param scoring how the model scales the words' strengths to a row's length
 * @param factors that scale, for each row
 * @param others the columns that are not part of it
 */
record Bag(List<Word> words, Scoring scoring, double[] factors, List<Column> others) {
  /** A numeric column is rare when fewer than this share of its cells are not zero. */
  private static final double RARE = 0.1;

  /** This many rare columns are word counts or the like, rather than separate measurements. */
  private static final int WIDE = 100;

  /** Conjunctions may use this many words, from those that at least this share of rows hold. */
  private static final int TELLING = 64;

  private static final double COMMON = 0.01;

  static Bag of(Examples examples, Run run) {
    Table table = examples.features();
    boolean isWide =
        table.width() >= WIDE && table.columns().stream().filter(Bag::isRare).count() >= WIDE;
    List<Word> words = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Column> others = new ArrayList<>();
    int[] lengths = new int[table.rows()];
    for (Column column : table.columns()) {
      run.checkCancelled();
      if (column instanceof TextColumn text) {
        words.addAll(TextWords.of(text, lengths, run));
        names.add(column.name());
      } else if (isWide && isRare(column)) {
        words.addAll(CountWords.of((NumericColumn) column, examples, lengths));
        names.add(column.name());
      } else {
        others.add(column);
      }
    }
    if (words.isEmpty()) {
      return new Bag(words, Scoring.sum(), new double[0], others);
    }
    double total = 0;
    for (int row = 0; row < lengths.length; row++) {
      total += lengths[row] * examples.weights()[row];
    }
    double typical = Math.max(1, Math.rint(total / examples.totalWeight()));
    Scoring scoring = Scoring.sumByLength(names, typical, 0);
    double[] factors = Arrays.stream(lengths).mapToDouble(scoring::lengthFactor).toArray();
    return new Bag(words, scoring, factors, others);
  }

  /** The words that conjunctions may use: the common ones that differ most between the classes. */
  List<Word> telling(Examples examples) {
    return words.stream()
        .filter(word -> word.rows().length > COMMON * examples.rows())
        .map(word -> Map.entry(word, examples.imbalance(examples.classWeights(word.rows()))))
        .sorted(Map.Entry.<Word, Double>comparingByValue().reversed())
        .limit(TELLING)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean isRare(Column column) {
    if (!(column instanceof NumericColumn numeric)) {
      return false;
    }
    int filled = 0;
    for (int entry = 0; entry < numeric.stored(); entry++) {
      filled += numeric.valueAt(entry) == 0 ? 0 : 1;
    }
    return filled < RARE * column.size();
  }
}
