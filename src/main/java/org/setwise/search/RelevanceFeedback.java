package org.setwise.search;

import java.util.HashMap;
import java.util.Map;
import org.setwise.internal.TopK;
import org.setwise.internal.TopK.Ranking;

/**
 * Pseudo-relevance feedback (Rocchio, 1971). The words of most weight in the first documents make a
 * second query, and its mean BM25 over each granule is mixed into the scores of the {@link
 * TopDocuments}.
 */
record RelevanceFeedback(WordPostings postings, SparseRows vectors, Granules granules) {
  private static final int DOCUMENTS = 10;
  private static final int WORDS = 40;

  /** A document's words count by this power of its score, so that the best few dominate. */
  private static final int POWER = 4;

  /** The second query's share of the best possible score. */
  private static final float SHARE = 0.6f;

  /** Both kinds of score are scaled to a maximum of 1 first. A score of 0 stays 0. */
  void mixInto(float[] scores) {
    Ranking first = TopDocuments.best(scores, DOCUMENTS).firstK();
    if (first.size() == 0) {
      return;
    }
    float[] own = new float[scores.length];
    Ranking words = expansionTerms(first);
    for (int rank = 0; rank < words.size(); rank++) {
      postings.addScores(words.items()[rank], (float) -words.keys()[rank], own);
    }
    float threshold = TopDocuments.threshold(scores);
    float[] means = new float[scores.length];
    float most = Float.MIN_NORMAL;
    for (int doc = 0; doc < scores.length; doc++) {
      if (scores[doc] >= threshold) {
        means[doc] = granules.mean(doc, own);
        most = Math.max(most, means[doc]);
      }
    }
    float firstScale = (1 - SHARE) / scores[first.items()[0]];
    float secondScale = SHARE / most;
    for (int doc = 0; doc < scores.length; doc++) {
      scores[doc] = firstScale * scores[doc] + secondScale * means[doc];
    }
  }

  private Ranking expansionTerms(Ranking first) {
    Map<Integer, Double> sums = new HashMap<>();
    for (int rank = 0; rank < first.size(); rank++) {
      double weight = Math.pow(first.keys()[rank] / first.keys()[0], POWER);
      int[] terms = vectors.columns(first.items()[rank]);
      float[] weights = vectors.values(first.items()[rank]);
      for (int at = 0; at < terms.length; at++) {
        sums.merge(terms[at], weight * weights[at], Double::sum);
      }
    }
    TopK terms = new TopK(WORDS);
    sums.forEach((term, sum) -> terms.offer(term, -sum));
    return terms.firstK();
  }
}
