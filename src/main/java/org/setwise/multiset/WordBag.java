package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Tokenizer;
import org.setwise.internal.Vocabulary;

/**
 * The words of one text cell.
 *
 * @param ids of those in the vocabulary, ascending, each as often as its word occurs
 * @param unseen the others
 * @param size the sum of all counts; NaN for a missing cell
 */
record WordBag(int[] ids, Multiset<String> unseen, double size) {
  private static final Multiset<String> NONE = Multiset.of(List.of());

  /** The bag of every missing cell. */
  static final WordBag MISSING = new WordBag(new int[0], NONE, Double.NaN);

  /** Takes over the ids, which may be in any order. */
  static WordBag of(int[] ids, List<String> unseenWords, WordWeights weights) {
    Arrays.sort(ids);
    Multiset<String> unseen = unseenWords.isEmpty() ? NONE : counted(unseenWords, weights);
    return new WordBag(ids, unseen, weights.sum(ids, ids.length) + unseen.size());
  }

  static WordBag of(@Nullable String text, Vocabulary vocabulary, WordWeights weights) {
    if (text == null) {
      return MISSING;
    }
    List<String> words = new Tokenizer().words(text);
    List<String> unseen = new ArrayList<>();
    int[] ids = new int[words.size()];
    int seen = 0;
    for (String word : words) {
      int id = vocabulary.find(word);
      if (id == Vocabulary.UNKNOWN) {
        unseen.add(word);
      } else {
        ids[seen++] = id;
      }
    }
    return of(Arrays.copyOf(ids, seen), unseen, weights);
  }

  /** In alphabetical order, so that equal texts add their counts up alike. */
  private static Multiset<String> counted(List<String> unseen, WordWeights weights) {
    Multiset<String> occurrences = Multiset.of(unseen);
    Map<String, Double> counts = new TreeMap<>();
    unseen.forEach(word -> counts.put(word, weights.unseen((int) occurrences.count(word))));
    return Multiset.ofCounts(counts);
  }

  boolean isMissing() {
    return Double.isNaN(size);
  }

  /** The size of the intersection. */
  double common(WordBag other, WordWeights weights) {
    int[] others = other.ids;
    int[] shared = new int[Math.min(ids.length, others.length)];
    int length = 0;
    // Without branches: which list moves on is as good as random.
    for (int i = 0, j = 0; i < ids.length && j < others.length; ) {
      int difference = ids[i] - others[j];
      int notAbove = (difference - 1) >>> 31;
      int notBelow = ~difference >>> 31;
      shared[length] = ids[i];
      length += notAbove & notBelow;
      i += notAbove;
      j += notBelow;
    }
    double common = weights.sum(shared, length);
    boolean bothUnseen = !unseen.isEmpty() && !other.unseen.isEmpty();
    return bothUnseen ? common + unseen.intersection(other.unseen).size() : common;
  }
}
