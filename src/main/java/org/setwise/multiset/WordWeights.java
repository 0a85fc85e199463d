package org.setwise.multiset;

import java.util.Arrays;
import org.setwise.internal.TokenisedText;

/** What each word counts for in the texts of one column, by a {@link WordUse}. */
final class WordWeights {
  private final WordUse use;
  private final double[] idfs;
  private final double unseenIdf;

  /** Fits to the stored rows, {@code texts} of which have a text. */
  WordWeights(WordUse use, TokenisedText stored, int texts) {
    int[] documentFrequencies = new int[stored.vocabulary().size()];
    int[] countedUpTo = new int[documentFrequencies.length];
    for (int row = 0; row < stored.rows(); row++) {
      for (int at = stored.starts()[row]; at < stored.starts()[row + 1]; at++) {
        int id = stored.tokens()[at];
        documentFrequencies[id] += countedUpTo[id] <= row ? 1 : 0;
        countedUpTo[id] = row + 1;
      }
    }
    this.use = use;
    this.idfs = Arrays.stream(documentFrequencies).mapToDouble(df -> use.idf(df, texts)).toArray();
    this.unseenIdf = use.idf(0, texts);
  }

  /** Visits each word among the first so many ids, which ascend, and returns the counts' sum. */
  double forEach(int[] ids, int length, ColumnSet.CellVisitor visitor) {
    double sum = 0;
    int start = 0;
    for (int end = 1; end <= length; end++) {
      if (end == length || ids[end] != ids[start]) {
        double count = use.frequency(end - start) * idfs[ids[start]];
        visitor.cell(ids[start], count);
        sum += count;
        start = end;
      }
    }
    return sum;
  }

  double sum(int[] ids, int length) {
    return forEach(ids, length, (id, count) -> {});
  }

  /** The count of a word that no stored text holds. */
  double unseen(int occurrences) {
    return use.frequency(occurrences) * unseenIdf;
  }
}
