package org.setwise.multiset;

import java.util.List;
import java.util.stream.IntStream;
import org.setwise.table.Row;
import org.setwise.table.Vocabulary;

/** A text column: the multiset of its words. */
final class WordPart extends Part {
  /** Words outside the vocabulary share this many keys, which can only raise an overlap. */
  private static final int UNSEEN_KEYS = 4096;

  private final String name;
  private final double weight;
  private final int column;
  private final int text;
  private final Vocabulary vocabulary;

  /** The column is the space's text column number {@code text}. */
  WordPart(String name, double weight, int column, int text, Vocabulary vocabulary) {
    this.name = name;
    this.weight = weight;
    this.column = column;
    this.text = text;
    this.vocabulary = vocabulary;
  }

  WordBag words(Row row) {
    return WordBag.of(row.text(column), vocabulary);
  }

  @Override
  List<String> names() {
    return List.of(name);
  }

  /** Adds the multiset to a comparison, unless either row is missing it. */
  void compare(WordBag x, WordBag y, Comparison comparison) {
    if (!x.isMissing() && !y.isMissing()) {
      double common = x.common(y);
      comparison.add(weight, x.size() - common, y.size() - common, common);
    }
  }

  @Override
  public void list(EncodedRow row, Entries entries) {
    WordBag words = row.words(text);
    entries.clear();
    entries.setWeight(words.isMissing() ? 0 : weight);
    int[] ids = words.ids();
    int start = 0;
    for (int end = 1; end <= ids.length; end++) {
      if (end == ids.length || ids[end] != ids[start]) {
        entries.add(UNSEEN_KEYS + ids[start], end - start);
        start = end;
      }
    }
    for (String word : words.unseen().values()) {
      entries.add(Math.floorMod(word.hashCode(), UNSEEN_KEYS), words.unseen().count(word));
    }
  }

  @Override
  List<Multiset<String>> describe(EncodedRow row, EncodedRow other) {
    WordBag words = other.words(text).isMissing() ? WordBag.MISSING : row.words(text);
    List<String> seen = IntStream.of(words.ids()).mapToObj(vocabulary::word).toList();
    return List.of(Multiset.<String>of(seen).plus(words.unseen()));
  }
}
