package org.setwise.multiset;

import java.util.Arrays;
import org.setwise.internal.TokenisedText;

/** What each word counts for in the texts of one column, by a {@link WordUse}. */
final class WordWeights {
  private final WordUse use;
  private final double[] rarities;
  private final double unseenRarity;

  /** Fits to the stored rows, of which so many have a text. */
  WordWeights(WordUse use, TokenisedText stored, int texts) {
    int[] holders = new int[stored.vocabulary().size()];
    int[] countedUpTo = new int[holders.length];
    for (int row = 0; row < stored.rows(); row++) {
      for (int at = stored.starts()[row]; at < stored.starts()[row + 1]; at++) {
        int id = stored.tokens()[at];
        holders[id] += countedUpTo[id] <= row ? 1 : 0;
        countedUpTo[id] = row + 1;
      }
    }
    this.use = use;
    this.rarities = Arrays.stream(holders).mapToDouble(df -> use.rarity(df, texts)).toArray();
    this.unseenRarity = use.rarity(0, texts);
  }

  /** Takes a word of the vocabulary with its count. */
  @FunctionalInterface
  interface CountVisitor {
    void count(int id, double count);
  }

  /** Visits each word among the first so many ids, which ascend, and returns the counts' sum. */
  double forEach(int[] ids, int length, CountVisitor visitor) {
    double sum = 0;
    int start = 0;
    for (int end = 1; end <= length; end++) {
      if (end == length || ids[end] != ids[start]) {
        double count = use.frequency(end - start) * rarities[ids[start]];
        visitor.count(ids[start], count);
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
    return use.frequency(occurrences) * unseenRarity;
  }
}
