package org.setwise.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;

/** The words that an analyser makes of a text. */
final class Tokens {
  /** Takes a word as it is indexed, valid only during the call, and where it stands in the text. */
  @FunctionalInterface
  interface Sink {
    void accept(BytesRef word, int start, int end);
  }

  private Tokens() {}

  static void forEach(String text, Analyzer analyzer, Sink sink) {
    try (TokenStream tokens = analyzer.tokenStream(WordIndex.FIELD, text)) {
      TermToBytesRefAttribute word = tokens.getAttribute(TermToBytesRefAttribute.class);
      OffsetAttribute place = tokens.addAttribute(OffsetAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        sink.accept(word.getBytesRef(), place.startOffset(), place.endOffset());
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<BytesRef> of(String text, Analyzer analyzer) {
    List<BytesRef> words = new ArrayList<>();
    forEach(text, analyzer, (word, start, end) -> words.add(BytesRef.deepCopyOf(word)));
    return words;
  }
}
