package org.setwise.multiset;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.setwise.internal.Vocabulary;
import org.setwise.table.Row;

/**
 * A text column: the multiset of its words.
 *
 * @param text its number among the space's text columns
 */
record WordPart(
    String name, double weight, int column, int text, Vocabulary vocabulary, WordWeights weights)
    implements SpacePart {
  /** Words outside the vocabulary share this many keys, which can only raise an overlap. */
  private static final int UNSEEN_KEYS = 4096;

  WordBag words(Row row) {
    return WordBag.of(row.text(column), vocabulary, weights);
  }

  @Override
  public List<String> names() {
    return List.of(name);
  }

  /** Adds the multiset to a comparison, unless either row is missing it. */
  void compare(WordBag x, WordBag y, MutualPerturbation comparison) {
    if (!x.isMissing() && !y.isMissing()) {
      double common = x.common(y, weights);
      comparison.add(weight, x.size() - common, y.size() - common, common);
    }
  }

  @Override
  public void list(EncodedRow row, Entries entries) {
    WordBag words = row.words(text);
    entries.clear();
    entries.setWeight(words.isMissing() ? 0 : weight);
    int[] ids = words.ids();
    weights.forEach(ids, ids.length, (id, count) -> entries.add(UNSEEN_KEYS + id, count));
    for (String word : words.unseen().values()) {
      entries.add(Math.floorMod(word.hashCode(), UNSEEN_KEYS), words.unseen().count(word));
    }
  }

  @Override
  public List<Multiset<String>> describe(EncodedRow row, EncodedRow other) {
    WordBag words = other.words(text).isMissing() ? WordBag.MISSING : row.words(text);
    Map<String, Double> seen = new LinkedHashMap<>();
    weights.forEach(
        words.ids(), words.ids().length, (id, count) -> seen.put(vocabulary.word(id), count));
    return List.of(Multiset.<String>ofCounts(seen).plus(words.unseen()));
  }
}
