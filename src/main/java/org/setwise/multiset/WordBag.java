package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.table.Tokenizer;
import org.setwise.table.Vocabulary;

/** The words of one text cell: the ids of those in the vocabulary, and the others spelt out. */
final class WordBag {
  private static final Multiset<String> NONE = Multiset.of(List.of());

  /** The bag of every missing cell. */
  static final WordBag MISSING = new WordBag(new int[0]);

  /** Ascending, each as often as its word occurs. */
  private final int[] ids;

  private final Multiset<String> unseen;

  /** Takes over the ids, which may be in any order. */
  WordBag(int[] ids) {
    this(ids, NONE);
  }

  private WordBag(int[] ids, Multiset<String> unseen) {
    Arrays.sort(ids);
    this.ids = ids;
    this.unseen = unseen;
  }

  static WordBag of(@Nullable String text, Vocabulary vocabulary) {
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
    return new WordBag(Arrays.copyOf(ids, seen), unseen.isEmpty() ? NONE : Multiset.of(unseen));
  }

  boolean isMissing() {
    return this == MISSING;
  }

  int[] ids() {
    return ids;
  }

  Multiset<String> unseen() {
    return unseen;
  }

  double size() {
    return ids.length + unseen.size();
  }

  /** The size of the intersection. */
  double common(WordBag other) {
    int[] others = other.ids;
    int common = 0;
    // Without branches: which list moves on is as good as random.
    for (int i = 0, j = 0; i < ids.length && j < others.length; ) {
      int difference = ids[i] - others[j];
      int notAbove = (difference - 1) >>> 31;
      int notBelow = ~difference >>> 31;
      common += notAbove & notBelow;
      i += notAbove;
      j += notBelow;
    }
    boolean bothUnseen = !unseen.isEmpty() && !other.unseen.isEmpty();
    return bothUnseen ? common + unseen.intersection(other.unseen).size() : common;
  }
}
