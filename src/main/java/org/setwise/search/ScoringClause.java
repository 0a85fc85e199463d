package org.setwise.search;

import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;

/**
 * A clause of a query. A document's score is the sum of those of the clauses.
 *
 * @param values gives out a value for each of the clause's matches
 * @param scoring makes what turns values, or means of them, into scores and adds those to sums
 */
record ScoringClause(Consumer<DocumentValues> values, Function<float[], DocumentValues> scoring) {
  /** A match that Lucene scores 0, as it does {@code word^0}, is a hit all the same. */
  static final float LEAST_SCORE = 1e-12f;

  /** A word's values are its normalised frequencies; a phrase's or bracket's are its scores. */
  static ScoringClause of(Query query, WordIndex words, WordPostings postings) {
    Query bare = query instanceof BoostQuery boosted ? boosted.getQuery() : query;
    float boost = query instanceof BoostQuery boosted ? boosted.getBoost() : 1;
    int word = bare instanceof TermQuery term ? postings.find(term.getTerm().bytes()) : -1;
    if (word >= 0 && boost >= LEAST_SCORE) {
      return new ScoringClause(
          rates -> postings.rates(word, rates), sums -> postings.scoring(word, boost, sums));
    }
    return new ScoringClause(
        values -> words.scoreAll(query, values),
        sums -> (doc, score) -> sums[doc] += Math.max(score, LEAST_SCORE));
  }

  /** Adds the score of each of the clause's matches. */
  void addTo(float[] sums) {
    values.accept(scoring.apply(sums));
  }
}
