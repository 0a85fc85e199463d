package org.setwise.search;

import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;

/** Tells the language of texts by its stop words, or by a script that has no spaces to find any. */
final class LanguageGuess {
  private static final int SAMPLED_TEXTS = 200;
  private static final int SAMPLED_CHARACTERS = 20_000;

  /** Stop words are a fifth to a half of prose, and those of another language a tenth at most. */
  private static final double FOREIGN_SHARE = 0.1;

  /** So many stop words may be chance in the smallest collection. */
  private static final int STRAY_WORDS = 5;

  private static final Set<UnicodeScript> CJK =
      Set.of(
          UnicodeScript.HAN, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA, UnicodeScript.HANGUL);

  private LanguageGuess() {}

  /**
   * English, unless another language has clearly more stop words in a sample of the texts. They are
   * the words that its analyser drops, which works for all that cut words as {@code NONE} does.
   */
  static Language of(List<String> texts) {
    String sample = sample(texts);
    if (isMostly(sample, CJK)) {
      return Language.CJK;
    }
    if (isMostly(sample, Set.of(UnicodeScript.THAI))) {
      return Language.THAI;
    }
    int words = wordCount(sample, Language.NONE);
    int english = words - wordCount(sample, Language.ENGLISH);
    Language best = Language.ENGLISH;
    double most = english + FOREIGN_SHARE * words + STRAY_WORDS;
    // Loading every language's stop words takes longer than a small search.
    if (english < 2 * FOREIGN_SHARE * words) {
      for (Language language : Language.values()) {
        int stopped = words - wordCount(sample, language);
        if (stopped > most && language != Language.CJK && language != Language.THAI) {
          best = language;
          most = stopped;
        }
      }
    }
    return best;
  }

  /** The middles of evenly spaced texts, as their starts may be headers. */
  private static String sample(List<String> texts) {
    int count = Math.min(SAMPLED_TEXTS, texts.size());
    StringBuilder sample = new StringBuilder();
    for (int at = 0; at < count; at++) {
      String text = texts.get((int) ((long) at * texts.size() / count));
      int length = Math.min(text.length(), SAMPLED_CHARACTERS / count);
      int from = (text.length() - length) / 2;
      sample.append(text, from, from + length).append('\n');
    }
    return sample.toString();
  }

  private static boolean isMostly(String sample, Set<UnicodeScript> scripts) {
    return 2 * sample.codePoints().filter(c -> scripts.contains(UnicodeScript.of(c))).count()
        > sample.codePoints().filter(Character::isLetter).count();
  }

  private static int wordCount(String sample, Language language) {
    try (Analyzer analyzer = language.analyzer()) {
      return Tokens.of(sample, analyzer).size();
    }
  }
}
