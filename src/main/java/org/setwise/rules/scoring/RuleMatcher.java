package org.setwise.rules.scoring;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;
import org.setwise.internal.Tokenizer;
import org.setwise.internal.Vocabulary;
import org.setwise.rules.Rule;
import org.setwise.rules.Scoring;
import org.setwise.table.Row;

/** Finds the rules that hold for one row after another. It has scratch space: one thread only. */
public final class RuleMatcher {
  private final RuleIndex index;
  private final Tokenizer tokenizer = new Tokenizer();

  /** By feature: the current row's bin, which is the default unless it is in {@code changed}. */
  private final int[] bins;

  private final int[] changed;
  private final int[] fired;
  private final List<Rule> firedRules = new FiredRules();
  private long[] wordHashes = new long[0];
  private int changedCount;
  private int firedCount;
  private int length;
  private int previousWord;
  private int wordCount;

  public RuleMatcher(RuleIndex index) {
    this.index = index;
    this.bins = index.defaultBins.clone();
    this.changed = new int[bins.length];
    this.fired = new int[index.remaining.length + 1];
  }

  /**
   * The rules that hold, as a view that the next call overwrites. O(the row's entries + the rules
   * listed under them + the rules that every row must try).
   */
  public List<Rule> match(Row row) {
    for (int i = 0; i < changedCount; i++) {
      bins[changed[i]] = index.defaultBins[changed[i]];
    }
    changedCount = 0;
    firedCount = 0;
    length = 0;
    readCells(row);
    for (int column : index.textColumns) {
      String text = row.text(column);
      TextFeatures terms = index.terms[column];
      if (text != null && terms != null) {
        readWords(text, terms, index.measured[column]);
      }
    }
    for (int i = 0; i < changedCount; i++) {
      tryRules(index.firstKeys[changed[i]] + bins[changed[i]]);
    }
    tryRules(RuleIndex.EVERY_ROW);
    return firedRules;
  }

  /** The last row's length, as {@link Scoring.Kind#SUM_BY_LENGTH} defines it. */
  public int length() {
    return length;
  }

  private void readCells(Row row) {
    int stored = row.stored();
    for (int entry = 0; entry < stored; entry++) {
      int column = row.columnAt(entry);
      ColumnBins cell = index.bins[column];
      if (cell != null) {
        setBin(cell.feature, cell.of(row.numberAt(entry)));
      }
      if (index.measured[column] && index.terms[column] == null) {
        length += Math.abs(row.numberAt(entry)) > 0 ? 1 : 0;
      }
    }
  }

  private void readWords(String text, TextFeatures terms, boolean measured) {
    previousWord = Vocabulary.UNKNOWN;
    wordCount = 0;
    tokenizer.split(
        text,
        (buffer, size) -> {
          readWord(terms, terms.find(buffer, size));
          if (measured) {
            wordHashes = ArrayUtil.grow(wordHashes, wordCount + 1);
            wordHashes[wordCount++] = hash(buffer, size);
          }
        });
    Arrays.sort(wordHashes, 0, wordCount);
    for (int i = 0; i < wordCount; i++) {
      length += i == 0 || wordHashes[i] != wordHashes[i - 1] ? 1 : 0;
    }
  }

  private void readWord(TextFeatures terms, int word) {
    if (word != Vocabulary.UNKNOWN) {
      found(terms.feature(word));
      if (previousWord != Vocabulary.UNKNOWN) {
        found(terms.feature(previousWord, word));
      }
    }
    previousWord = word;
  }

  private void found(int feature) {
    if (feature != TextFeatures.NONE) {
      setBin(feature, TextFeatures.PRESENT);
    }
  }

  private void setBin(int feature, int bin) {
    if (bins[feature] != bin) {
      bins[feature] = bin;
      changed[changedCount++] = feature;
    }
  }

  private void tryRules(int key) {
    int[] start = index.postings.start();
    for (int at = start[key], end = start[key + 1]; at < end; at++) {
      int rule = index.postings.values()[at];
      boolean holds = true;
      for (BinCondition test : index.remaining[rule]) {
        holds &= test.passes(bins[test.feature()]);
      }
      // Writing first and counting after leaves no branch to mispredict.
      fired[firedCount] = rule;
      firedCount += holds ? 1 : 0;
    }
  }

  private final class FiredRules extends AbstractList<Rule> {
    @Override
    public Rule get(int position) {
      return index.rules[fired[position]];
    }

    @Override
    public int size() {
      return firedCount;
    }
  }

  /** 64-bit FNV-1a: it tells a text's words apart, known or not, without making strings. */
  private static long hash(char[] buffer, int size) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < size; i++) {
      hash = (hash ^ buffer[i]) * 0x100000001B3L;
    }
    return hash;
  }
}
