package org.setwise.benchmarks;

import java.util.SplittableRandom;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/**
 * Made-up documents of 50 to 150 words. Word ranks follow Zipf's law over 200,000 words, and half
 * of a document's words are shifted by one of 1,000 topics, so that it has real neighbours.
 */
final class ZipfDocuments {
  private static final int WORDS = 200_000;
  private static final int TOPICS = 1000;

  private ZipfDocuments() {}

  /** A table whose one column is "text". */
  static Table table(int documents, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    String[] words = new String[WORDS];
    for (int word = 0; word < WORDS; word++) {
      words[word] = "w" + Integer.toString(word, Character.MAX_RADIX) + " ";
    }
    double logWords = Math.log(WORDS);
    String[] texts = new String[documents];
    StringBuilder text = new StringBuilder();
    for (int document = 0; document < documents; document++) {
      int shift = random.nextInt(TOPICS) * (WORDS / TOPICS);
      text.setLength(0);
      for (int left = random.nextInt(50, 151); left > 0; left--) {
        int rank = (int) Math.exp(logWords * random.nextDouble()) - 1;
        text.append(words[random.nextBoolean() ? rank : (rank + shift) % WORDS]);
      }
      texts[document] = text.toString();
    }
    return Table.of(new TextColumn("text", texts));
  }
}
