package org.setwise.rules.boost.data;

import java.util.BitSet;
import java.util.List;
import org.setwise.rules.Condition;

/** A word as a column of two bins, absent and present, so that conjunctions can use it. */
public final class WordBins extends BinnedColumn {
  private final Word word;

  WordBins(Word word, int rows) {
    super(presence(word, rows), 2);
    this.word = word;
  }

  @Override
  public boolean isOrdered() {
    return true;
  }

  /** The choices are the whole vocabulary, from which the word was picked. */
  @Override
  double logChoices(int columns) {
    return word.logChoices();
  }

  @Override
  List<Condition> conditions(BitSet chosen) {
    return List.of(word.condition(chosen.get(1)));
  }

  private static char[] presence(Word word, int rows) {
    char[] bins = new char[rows];
    for (int row : word.rows()) {
      bins[row] = 1;
    }
    return bins;
  }
}
