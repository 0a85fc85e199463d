package org.setwise.rules.scoring;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.apache.lucene.util.ArrayUtil;
import org.setwise.internal.Vocabulary;

/**
 * The words and pairs of adjacent words that a model looks for in one text column, each a feature
 * of the {@link RuleIndex} with two bins.
 */
final class TextFeatures {
  static final int ABSENT = 1;
  static final int PRESENT = 2;

  /** The feature of a word that only matters in pairs, or of a pair that does not matter. */
  static final int NONE = -1;

  private final Vocabulary words = new Vocabulary();
  private final Map<Long, Integer> featureOfPair = new HashMap<>();
  private int[] featureOfWord = new int[0];

  /** The feature of a word, or of two joined by a space; a term not met before gets a fresh one. */
  int add(String term, IntSupplier fresh) {
    int space = term.indexOf(' ');
    if (space >= 0) {
      long pair = pair(addWord(term.substring(0, space)), addWord(term.substring(space + 1)));
      return featureOfPair.computeIfAbsent(pair, unused -> fresh.getAsInt());
    }
    int word = addWord(term);
    if (featureOfWord[word] == NONE) {
      featureOfWord[word] = fresh.getAsInt();
    }
    return featureOfWord[word];
  }

  /** The word's number here, or {@link Vocabulary#UNKNOWN}. */
  int find(char[] buffer, int length) {
    return words.find(buffer, 0, length);
  }

  int feature(int word) {
    return featureOfWord[word];
  }

  int feature(int first, int second) {
    return featureOfPair.isEmpty() ? NONE : featureOfPair.getOrDefault(pair(first, second), NONE);
  }

  private int addWord(String text) {
    int known = words.size();
    int word = words.add(text);
    if (word == known) {
      featureOfWord = ArrayUtil.grow(featureOfWord, known + 1);
      featureOfWord[word] = NONE;
    }
    return word;
  }

  /** An odd multiplier keeps pairs distinct and spreads them over the hash table. */
  private static long pair(int first, int second) {
    return (((long) first << Integer.SIZE) | second) * 0x9E3779B97F4A7C15L;
  }
}
