package org.setwise.rules.boost.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.setwise.internal.TopK;
import org.setwise.rules.Scoring;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * The features that are present in few rows each: the words of a table's text columns and, in a
 * table with many numeric columns that are nearly always zero, the counts in those.
 *
 * @param scoring how the model scales the words' strengths to a row's length
 * @param lengthFactors that scale, for each row; empty if there are no words
 * @param others the remaining columns
 */
public record BagOfWords(
    List<Word> words, Scoring scoring, double[] lengthFactors, List<Column> others) {
  /** A numeric column is sparse when less than this share of its cells are not zero. */
  private static final double SPARSE_BELOW = 0.1;

  /** So many sparse columns are taken as word counts, rather than as separate measurements. */
  private static final int MIN_SPARSE_COLUMNS = 100;

  /** Conjunctions may use this many words, from those that at least this share of rows hold. */
  private static final int CONJUNCTION_WORDS = 64;

  private static final double MIN_ROW_SHARE = 0.01;

  public static BagOfWords of(TrainingSet training, Run run) {
    Table table = training.features();
    boolean isWide =
        table.width() >= MIN_SPARSE_COLUMNS
            && table.columns().stream().filter(BagOfWords::isSparse).count() >= MIN_SPARSE_COLUMNS;
    List<Word> words = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Column> others = new ArrayList<>();
    int[] lengths = new int[table.rows()];
    for (Column column : table.columns()) {
      run.checkCancelled();
      if (column instanceof TextColumn text) {
        words.addAll(TextWords.of(text, lengths, run));
        names.add(column.name());
      } else if (isWide && isSparse(column)) {
        words.addAll(CountWords.of((NumericColumn) column, training, lengths));
        names.add(column.name());
      } else {
        others.add(column);
      }
    }
    if (words.isEmpty()) {
      return new BagOfWords(words, Scoring.sum(), new double[0], others);
    }
    double total = 0;
    for (int row = 0; row < lengths.length; row++) {
      total += lengths[row] * training.weights()[row];
    }
    double typical = Math.max(1, Math.rint(total / training.totalWeight()));
    Scoring scoring = Scoring.sumByLength(names, typical, 0);
    double[] lengthFactors = Arrays.stream(lengths).mapToDouble(scoring::lengthFactor).toArray();
    return new BagOfWords(words, scoring, lengthFactors, others);
  }

  /** The words that conjunctions may use: the frequent ones that differ most between classes. */
  List<Word> conjunctionWords(TrainingSet training) {
    TopK best = new TopK(CONJUNCTION_WORDS);
    for (int at = 0; at < words.size(); at++) {
      int[] rows = words.get(at).rows();
      if (rows.length > MIN_ROW_SHARE * training.rows()) {
        best.offer(at, -training.scaledChiSquare(training.classWeights(rows)));
      }
    }
    return Arrays.stream(best.firstK().items()).mapToObj(words::get).toList();
  }

  private static boolean isSparse(Column column) {
    if (!(column instanceof NumericColumn numeric)) {
      return false;
    }
    int filled = 0;
    for (int entry = 0; entry < numeric.stored(); entry++) {
      filled += numeric.valueAt(entry) == 0 ? 0 : 1;
    }
    return filled < SPARSE_BELOW * column.size();
  }
}
