package org.setwise.search;

import java.util.HashMap;
import java.util.Map;
import org.setwise.neighbours.Nearest;
import org.setwise.neighbours.Neighbours;
import org.setwise.neighbours.UnitVectors;

/**
 * Reorders a ranking by the words of its first documents. Their weightiest words make a second
 * query (Rocchio, 1971), and its mean BM25 over each granule is mixed into the scores of the {@link
 * Leaders}.
 */
record Feedback(WordPostings postings, UnitVectors vectors, Granules granules) {
  private static final int DOCUMENTS = 10;
  private static final int WORDS = 40;

  /** A first document's say goes with this power of its score, so that stragglers have little. */
  private static final int POWER = 4;

  /** The second query's share of the best possible score. */
  private static final float SHARE = 0.6f;

  /** Both kinds of score are scaled to a maximum of 1 first. A score of 0 stays 0. */
  void mixInto(float[] scores) {
    Neighbours first = Leaders.best(scores, DOCUMENTS).firstK();
    if (first.size() == 0) {
      return;
    }
    float[] own = new float[scores.length];
    Neighbours words = weightiestWords(first);
    for (int rank = 0; rank < words.size(); rank++) {
      postings.addScores(words.row(rank), (float) -words.distance(rank), own);
    }
    float floor = Leaders.floor(scores);
    float[] means = new float[scores.length];
    float most = Float.MIN_NORMAL;
    for (int doc = 0; doc < scores.length; doc++) {
      if (scores[doc] >= floor) {
        means[doc] = granules.mean(doc, own);
        most = Math.max(most, means[doc]);
      }
    }
    float firstScale = (1 - SHARE) / scores[first.row(0)];
    float secondScale = SHARE / most;
    for (int doc = 0; doc < scores.length; doc++) {
      scores[doc] = firstScale * scores[doc] + secondScale * means[doc];
    }
  }

  private Neighbours weightiestWords(Neighbours first) {
    Map<Integer, Double> sums = new HashMap<>();
    for (int rank = 0; rank < first.size(); rank++) {
      double say = Math.pow(first.distance(rank) / first.distance(0), POWER);
      int[] terms = vectors.terms(first.row(rank));
      float[] weights = vectors.weights(first.row(rank));
      for (int at = 0; at < terms.length; at++) {
        sums.merge(terms[at], say * weights[at], Double::sum);
      }
    }
    Nearest weightiest = new Nearest(WORDS);
    sums.forEach((term, sum) -> weightiest.offer(term, -sum));
    return weightiest.firstK();
  }
}
