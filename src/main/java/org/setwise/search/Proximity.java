package org.setwise.search;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Scores the pairs of words that follow each other in a query and stand close in a document, after
 * Metzler and Croft's sequential dependence (2005). A pair scores as its commoner word would. For
 * one thread.
 */
final class Proximity {
  /** The farthest apart that a pair may be, in words, with stop words counted. */
  private static final int WINDOW = 8;

  private final WordPostings postings;
  private final List<LeafReaderContext> segments;

  /** For each segment, Lucene's readers, which cost more to make than to use. */
  private final @Nullable TermsEnum[] terms;

  private final @Nullable PostingsEnum[] places;

  Proximity(WordIndex words, WordPostings postings) {
    this.postings = postings;
    segments = words.reader().leaves();
    terms = new TermsEnum[segments.size()];
    places = new PostingsEnum[segments.size()];
  }

  /** Gives out each different pair's score in each of some documents. */
  void score(List<BytesRef> query, int[] docs, DocumentValues scores) {
    List<BytesRef> known = query.stream().filter(word -> postings.find(word) >= 0).toList();
    Set<Set<BytesRef>> seen = new HashSet<>();
    for (int at = 1; at < known.size(); at++) {
      BytesRef one = known.get(at - 1);
      BytesRef other = known.get(at);
      if (!one.equals(other) && seen.add(Set.of(one, other))) {
        Uncheck.run(() -> scorePair(one, other, docs, scores));
      }
    }
  }

  /** Positions are costly to unpack, so they are read only where both words are. */
  private void scorePair(BytesRef one, BytesRef other, int[] docs, DocumentValues scores)
      throws IOException {
    int first = postings.find(one);
    int second = postings.find(other);
    DocumentValues counts = postings.pairScoring(first, second, scores);
    for (int doc : docs) {
      if (postings.holds(doc, first) && postings.holds(doc, second)) {
        counts.accept(doc, (float) closePairs(positions(one, doc), positions(other, doc)));
      }
    }
  }

  private int[] positions(BytesRef word, int holder) throws IOException {
    int at = ReaderUtil.subIndex(holder, segments);
    TermsEnum words =
        terms[at] == null ? segments.get(at).reader().terms(WordIndex.FIELD).iterator() : terms[at];
    terms[at] = words;
    words.seekExact(word);
    PostingsEnum found = words.postings(places[at], PostingsEnum.POSITIONS);
    places[at] = found;
    found.advance(holder - segments.get(at).docBase);
    int[] positions = new int[found.freq()];
    for (int place = 0; place < positions.length; place++) {
      positions[place] = found.nextPosition();
    }
    return positions;
  }

  private static int closePairs(int[] ones, int[] others) {
    int count = 0;
    int from = 0;
    for (int one : ones) {
      while (from < others.length && others[from] < one - WINDOW) {
        from++;
      }
      for (int at = from; at < others.length && others[at] <= one + WINDOW; at++) {
        count++;
      }
    }
    return count;
  }
}
