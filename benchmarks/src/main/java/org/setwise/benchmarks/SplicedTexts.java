package org.setwise.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.setwise.table.Dataset;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** A large collection made from a small real one, with its words' frequencies and its topics. */
final class SplicedTexts {
  private static final List<String> SOURCES =
      List.of(
          "retrieval/cranfield-documents.tsv",
          "retrieval/med-documents.tsv",
          "text/r8-train.tsv",
          "text/r8-test.tsv",
          "text/webkb-train.tsv",
          "text/webkb-test.tsv");

  private static final int PASSAGES = 8;
  private static final int PASSAGE_WORDS = 16;

  /** How far apart in their files, and so in subject, the sources of one text may be. */
  private static final int REACH = 500;

  private SplicedTexts() {}

  /** Abstracts, news and web pages: the second cell of each line after the header. */
  static List<String> realTexts(Path data) throws IOException {
    List<String> texts = new ArrayList<>();
    for (String source : SOURCES) {
      Files.readAllLines(data.resolve(source)).stream()
          .skip(1)
          .map(line -> line.substring(line.indexOf('\t') + 1).replace('"', ' ').strip())
          .filter(text -> !text.isEmpty())
          .forEach(texts::add);
    }
    return texts;
  }

  /** A table whose one column is "text". */
  static Dataset table(List<String> texts) {
    return Dataset.of(Table.of(new TextColumn("text", texts.toArray(String[]::new))));
  }

  /** Texts of eight short passages, each from another real text, so that none has a near copy. */
  static List<String> make(List<String> real, int count) {
    List<String[]> words = real.stream().map(text -> text.split("\\s+", -1)).toList();
    Random random = new Random(1);
    List<String> texts = new ArrayList<>();
    while (texts.size() < count) {
      StringJoiner text = new StringJoiner(" ");
      int first = random.nextInt(words.size());
      for (int passage = 0; passage < PASSAGES; passage++) {
        String[] source = words.get((first + random.nextInt(REACH)) % words.size());
        int from = random.nextInt(Math.max(1, source.length - PASSAGE_WORDS));
        for (int at = from; at < Math.min(source.length, from + PASSAGE_WORDS); at++) {
          text.add(source[at]);
        }
      }
      texts.add(text.toString());
    }
    return texts;
  }
}
