package org.setwise.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.setwise.neighbours.Nearest;
import org.setwise.neighbours.Neighbours;

/**
 * The ranking for one query, in three steps.
 *
 * <ol>
 *   <li>Each document is scored by BM25 on the mean rates of the query's words in its granule. The
 *       mean is taken word by word, before BM25 saturates it, so neighbours mostly supply the words
 *       that a document lacks. What scores above 0 is {@code expand(X, SU)} of the matches X.
 *   <li>{@link Feedback} reorders those documents, and adds none.
 *   <li>A document that did not match is held below the best match whose granule has it.
 * </ol>
 */
final class GranuleRanking {
  private static final int NO_MATCH = -1;

  private final WordIndex words;
  private final WordPostings postings;
  private final Granules granules;
  private final float[] scores;
  private final boolean[] matched;
  private final BitSet excluded = new BitSet();

  GranuleRanking(WordIndex words, WordPostings postings, Granules granules) {
    this.words = words;
    this.postings = postings;
    this.granules = granules;
    scores = new float[words.size()];
    matched = new boolean[words.size()];
  }

  List<Hit> rank(TextQuery query, Feedback feedback, GranuleParts parts, int top) {
    for (Query exclusion : query.exclusions()) {
      words.scoreAll(exclusion, (doc, score) -> excluded.set(doc));
    }
    Granules.SparseMeans means = granules.sparseMeans();
    for (Query summand : query.summands()) {
      score(summand, means);
    }
    excluded.stream().forEach(doc -> scores[doc] = 0);
    feedback.mixInto(scores);
    return best(parts, top);
  }

  /** A phrase, a wildcard or a conjunction has no rate, so the mean is taken of its scores. */
  private void score(Query summand, Granules.SparseMeans means) {
    DocumentValues matches =
        (doc, value) -> {
          if (!excluded.get(doc)) {
            matched[doc] = true;
            // A match that Lucene scores 0, as in word^0, is a hit all the same.
            scores[doc] = Math.max(scores[doc], Float.MIN_NORMAL);
            means.add(doc, value);
          }
        };
    Query bare = summand instanceof BoostQuery boosted ? boosted.getQuery() : summand;
    if (bare instanceof TermQuery term) {
      int word = postings.find(term.getTerm().bytes());
      if (word >= 0) {
        float boost = summand instanceof BoostQuery boosted ? boosted.getBoost() : 1;
        postings.rates(word, matches);
        means.drain(postings.scoring(word, boost, scores));
      }
    } else {
      words.scoreAll(summand, matches);
      means.drain((doc, mean) -> scores[doc] += mean);
    }
  }

  private List<Hit> best(GranuleParts parts, int top) {
    Nearest best = new Nearest(top);
    for (int doc = 0; doc < scores.length; doc++) {
      if (-scores[doc] <= best.limit() && scores[doc] > 0) {
        int match = bestMatch(doc, parts);
        if (match != NO_MATCH) {
          float ceiling = match == doc ? scores[doc] : Math.nextDown(scores[match]);
          best.offer(doc, -Math.min(scores[doc], ceiling));
        }
      }
    }
    Neighbours found = best.neighbours();
    List<Hit> hits = new ArrayList<>();
    for (int rank = 0; rank < Math.min(top, found.size()); rank++) {
      int doc = found.row(rank);
      hits.add(new Hit(doc, (float) -found.distance(rank), bestMatch(doc, parts)));
    }
    return hits;
  }

  /** Tolerance is symmetric: the granules that hold a document are those of its own's members. */
  private int bestMatch(int doc, GranuleParts parts) {
    if (matched[doc]) {
      return doc;
    }
    int best = NO_MATCH;
    for (int member : granules.of(doc)) {
      if (matched[member]
          && (best == NO_MATCH || scores[member] > scores[best])
          && parts.admit(member, doc)) {
        best = member;
      }
    }
    return best;
  }
}
