package org.setwise.multiset;

import java.util.stream.IntStream;
import org.setwise.options.Choices;

/** How the words of a text become a multiset's counts. */
public enum WordUse {
  /**
   * A word that occurs tf times counts {@code (1 + ln tf) idf}, where {@code idf = 1 +
   * ln((n+1)/(df+1))} and df of the n stored texts hold the word.
   */
  TF_IDF,
  /** A word counts as often as it occurs. */
  COUNTS;

  private static final double[] DAMPED =
      IntStream.range(0, 64).mapToDouble(WordUse::damped).toArray();

  private static double damped(int occurrences) {
    return 1 + StrictMath.log(occurrences);
  }

  /** The term-frequency factor of a word, from its occurrences in one text. */
  double frequency(int occurrences) {
    if (this == COUNTS) {
      return occurrences;
    }
    return occurrences < DAMPED.length ? DAMPED[occurrences] : damped(occurrences);
  }

  /** The inverse document frequency of a word that df of the texts hold. */
  double idf(int df, int texts) {
    return this == COUNTS ? 1 : 1 + StrictMath.log((texts + 1.0) / (df + 1.0));
  }

  /** The word that users type, which Weka's options take from here. */
  @Override
  public String toString() {
    return Choices.word(this);
  }
}
