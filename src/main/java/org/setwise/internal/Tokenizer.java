package org.setwise.internal;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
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

  /** A power of two. */
  private static final int LONGEST_PLAIN_STRETCH = 64;

  // What a character is, as bits that a stretch between spaces collects.
  private static final int LETTER = 1;
  private static final int DIGIT = 2;
  private static final int MARK = 4;
  private static final int OTHER = 8;

  /** The kinds of the ASCII characters; the last stands for all from there on. */
  private static final int[] KINDS = IntStream.range(0, 128).map(Tokenizer::asciiKind).toArray();

  private final StandardTokenizerImpl scanner = new StandardTokenizerImpl(new StringReader(""));
  private final CharTermAttributeImpl word = new CharTermAttributeImpl();
  private final char[] plain = new char[LONGEST_PLAIN_STRETCH];

  /**
   * No word spans a space, and for ASCII Unicode's rules are few. Only the stretches between spaces
   * that hold anything else need Lucene's scanner, which is several times slower.
   */
  public void split(String text, Sink sink) {
    int unscanned = 0;
    for (int at = 0; at < text.length(); at++) {
      int start = at;
      int kinds = 0;
      for (char next; at < text.length() && (next = text.charAt(at)) > ' '; at++) {
        int kind = kind(next);
        kinds |= kind;
        plain[(at - start) & (LONGEST_PLAIN_STRETCH - 1)] = (char) (next | (kind & LETTER) * ' ');
      }
      if (kinds >= OTHER || at - start > LONGEST_PLAIN_STRETCH) {
        continue;
      }
      if (unscanned < start) {
        scan(text.substring(unscanned, start), sink);
      }
      unscanned = at + 1;
      if (kinds >= MARK) {
        splitAtMarks(at - start, sink);
      } else if (kinds != 0) {
        sink.word(plain, at - start);
      }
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

  /** Each word is moved to the start of the buffer, behind the place that is being read. */
  private void splitAtMarks(int end, Sink sink) {
    int length = 0;
    for (int at = 0; at <= end; at++) {
      boolean inWord =
          at < end
              && (kind(plain[at]) != MARK
                  || (length > 0
                      && at + 1 < end
                      && joins(plain[length - 1], plain[at], plain[at + 1])));
      if (inWord) {
        plain[length++] = plain[at];
      } else if (length > 0) {
        sink.word(plain, length);
        length = 0;
      }
    }
  }

  /** Rules WB6, WB7, WB11 and WB12: the marks inside "don't" and "3.50". */
  private static boolean joins(char before, char mark, char after) {
    int kind = kind(before);
    return kind == kind(after) && (kind == LETTER ? ".':" : ".',;").indexOf(mark) >= 0;
  }

  private static int kind(char character) {
    return KINDS[Math.min(character, KINDS.length - 1)];
  }

  private static int asciiKind(int character) {
    if (Character.isLetterOrDigit(character)) {
      return Character.isLetter(character) ? LETTER : DIGIT;
    }
    return character > '~' || character == '_' ? OTHER : MARK;
  }

  private void scan(String text, Sink sink) {
    scanner.yyreset(new StringReader(text));
    while (Uncheck.getAsInt(scanner::getNextToken) != StandardTokenizerImpl.YYEOF) {
      scanner.getText(word);
      CharacterUtils.toLowerCase(word.buffer(), 0, word.length());
      sink.word(word.buffer(), word.length());
    }
  }
}
