package org.setwise.table;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.CharacterUtils;
import org.apache.lucene.analysis.standard.StandardTokenizerImpl;
import org.apache.lucene.analysis.tokenattributes.CharTermAttributeImpl;

/**
 * Splits text into lower-case words by Unicode's rules (UAX #29, as Lucene implements them).
 * Punctuation is dropped. An instance holds buffers: reuse it, on one thread.
 */
public final class Tokenizer {
  /** Takes each word in turn, as the start of a buffer that the next word overwrites. */
  @FunctionalInterface
  public interface Sink {
    void word(char[] buffer, int length);
  }

  private static final int LONGEST_PLAIN_WORD = 64;

  private final StandardTokenizerImpl scanner = new StandardTokenizerImpl(new StringReader(""));
  private final CharTermAttributeImpl word = new CharTermAttributeImpl();
  private final char[] plain = new char[LONGEST_PLAIN_WORD];

  /**
   * No word spans a space, and ASCII letters and digits that stand between spaces are one word,
   * with or without a closing mark. Only the stretches between such words need Lucene's scanner.
   */
  public void split(String text, Sink sink) {
    int unscanned = 0;
    int at = 0;
    while (at < text.length()) {
      int start = at;
      int length = copyPlain(text, start);
      at += length;
      at += at < text.length() && isClosingMark(text.charAt(at)) ? 1 : 0;
      if (at < text.length() && text.charAt(at) > ' ') {
        while (at < text.length() && text.charAt(at) > ' ') {
          at++;
        }
      } else if (length > 0) {
        if (unscanned < start) {
          scan(text.substring(unscanned, start), sink);
        }
        sink.word(plain, length);
        unscanned = at + 1;
      } else if (unscanned == start) {
        unscanned = at + 1;
      }
      at++;
    }
    if (unscanned < text.length()) {
      scan(text.substring(unscanned), sink);
    }
  }

  /** The words of a text, in order, repeats included. */
  public List<String> words(String text) {
    List<String> words = new ArrayList<>();
    split(text, (buffer, length) -> words.add(new String(buffer, 0, length)));
    return words;
  }

  /** Copies the ASCII letters and digits from here on, in lower case, and counts them. */
  private int copyPlain(String text, int from) {
    int most = Math.min(plain.length, text.length() - from);
    for (int length = 0; length < most; length++) {
      char next = text.charAt(from + length);
      char lower = (char) (next | ' ');
      if ((lower < 'a' || lower > 'z') && (next < '0' || next > '9')) {
        return length;
      }
      plain[length] = lower;
    }
    return most;
  }

  private static boolean isClosingMark(char mark) {
    return mark == '.' || mark == ',' || mark == '?' || mark == '!' || mark == ':' || mark == ';';
  }

  private void scan(String text, Sink sink) {
    scanner.yyreset(new StringReader(text));
    try {
      while (scanner.getNextToken() != StandardTokenizerImpl.YYEOF) {
        scanner.getText(word);
        CharacterUtils.toLowerCase(word.buffer(), 0, word.length());
        sink.word(word.buffer(), word.length());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
