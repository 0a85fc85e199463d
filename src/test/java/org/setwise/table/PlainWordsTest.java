package org.setwise.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;
import org.setwise.internal.Tokenizer;

/** The tokenizer's short cut for ASCII, against Lucene on the whole text. */
class PlainWordsTest {
  private static final List<String> PIECES =
      List.of(
          " ",
          " ",
          " ",
          " ",
          "\n",
          "\r",
          "\t",
          "a",
          "Zoo",
          "42",
          ".",
          ",",
          ":",
          ";",
          "!",
          "?",
          "'",
          "_",
          "-",
          "@",
          "[",
          "#",
          "*",
          "\"",
          "7",
          "b",
          "É",
          "Яр",
          "日本",
          "ไทย",
          "אב",
          "😀",
          "x".repeat(64),
          "y".repeat(200),
          Character.toString(0x301),
          Character.toString(0x200D),
          Character.toString(0x20E3),
          Character.toString(0xA0),
          Character.toString(0x11));

  @Test
  void theShortCutChangesNoWord() throws IOException {
    Random random = new Random(1);
    Tokenizer tokenizer = new Tokenizer();
    try (Analyzer lucene = new StandardAnalyzer()) {
      for (int round = 0; round < 10_000; round++) {
        StringBuilder text = new StringBuilder();
        random
            .ints(random.nextInt(16), 0, PIECES.size())
            .forEach(at -> text.append(PIECES.get(at)));
        assertThat(tokenizer.words(text.toString()))
            .as(text::toString)
            .isEqualTo(words(lucene, text.toString()));
      }
    }
  }

  private static List<String> words(Analyzer analyzer, String text) throws IOException {
    List<String> words = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream("", text)) {
      CharTermAttribute word = stream.addAttribute(CharTermAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        words.add(word.toString());
      }
      stream.end();
    }
    return words;
  }
}
