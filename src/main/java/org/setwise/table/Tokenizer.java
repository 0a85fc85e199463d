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

  private final StandardTokenizerImpl scanner = new StandardTokenizerImpl(new StringReader(""));
  private final CharTermAttributeImpl word = new CharTermAttributeImpl();

  public void split(String text, Sink sink) {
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

  /** The words of a text, in order, repeats included. */
  public List<String> words(String text) {
    List<String> words = new ArrayList<>();
    split(text, (buffer, length) -> words.add(new String(buffer, 0, length)));
    return words;
  }
}
