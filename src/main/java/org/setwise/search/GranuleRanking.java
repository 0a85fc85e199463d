package org.setwise.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.setwise.neighbours.Nearest;
import org.setwise.neighbours.Neighbours;

/**
 * The ranking for one query, in four steps.
 *
 * <ol>
 *   <li>BM25 finds the matches. Its {@link Leaders} are those that will be expanded.
 *   <li>Each document is scored by BM25 on the mean rates of the query's words in its granule. The
 *       mean is taken word by word, before BM25 saturates it, so neighbours mostly supply the words
 *       that a document lacks. The documents above 0 are the matches and {@code expand(X, SU)} of
 *       their leaders X.
 *   <li>{@link Feedback} reorders those documents, and adds none.
 *   <li>A document that did not match is held below the best match whose granule has it.
 * </ol>
 */
final class GranuleRanking {
  private static final int NO_MATCH = -1;

  /** A match that Lucene scores 0, as it does {@code word^0}, is a hit all the same. */
  private static final float LEAST_SCORE = 1e-12f;

  /**
   * One of the parts of a query whose scores add up.
   *
   * @param values gives out a value for each of the part's matches
   * @param scoring makes what turns values, or means of them, into scores and adds those to sums
   */
  private record Summand(
      Consumer<DocumentValues> values, Function<float[], DocumentValues> scoring) {}

  private final WordIndex words;
  private final WordPostings postings;
  private final Granules granules;
  private final float[] plain;
  private final float[] scores;

  GranuleRanking(WordIndex words, WordPostings postings, Granules granules) {
    this.words = words;
    this.postings = postings;
    this.granules = granules;
    plain = new float[words.size()];
    scores = new float[words.size()];
  }

  List<Hit> rank(TextQuery query, Feedback feedback, GranuleParts parts, int top) {
    List<Summand> summands = query.summands().stream().map(this::summand).toList();
    BitSet excluded = new BitSet();
    for (Query exclusion : query.exclusions()) {
      words.scoreAll(exclusion, (doc, score) -> excluded.set(doc));
    }
    for (Summand summand : summands) {
      summand.values().accept(summand.scoring().apply(plain));
    }
    excluded.stream().forEach(doc -> plain[doc] = 0);
    scoreMeans(summands);
    excluded.stream().forEach(doc -> scores[doc] = 0);
    feedback.mixInto(scores);
    return best(parts, top);
  }

  /** A phrase, a wildcard or a conjunction has no rate, so its values are its scores. */
  private Summand summand(Query query) {
    Query bare = query instanceof BoostQuery boosted ? boosted.getQuery() : query;
    float boost = query instanceof BoostQuery boosted ? boosted.getBoost() : 1;
    int word = bare instanceof TermQuery term ? postings.find(term.getTerm().bytes()) : -1;
    if (word >= 0 && boost >= LEAST_SCORE) {
      return new Summand(
          rates -> postings.rates(word, rates), sums -> postings.scoring(word, boost, sums));
    }
    return new Summand(
        values -> words.scoreAll(query, values),
        sums -> (doc, score) -> sums[doc] += Math.max(score, LEAST_SCORE));
  }

  private void scoreMeans(List<Summand> summands) {
    float floor = Leaders.floor(plain);
    Granules.SparseMeans means = granules.sparseMeans();
    DocumentValues values =
        (doc, value) -> {
          if (plain[doc] >= floor) {
            means.lend(doc, value);
          } else {
            means.keep(doc, value);
          }
        };
    for (Summand summand : summands) {
      summand.values().accept(values);
      means.drain(summand.scoring().apply(scores));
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
    Neighbours found = best.firstK();
    List<Hit> hits = new ArrayList<>();
    for (int rank = 0; rank < found.size(); rank++) {
      int doc = found.row(rank);
      hits.add(new Hit(doc, (float) -found.distance(rank), bestMatch(doc, parts)));
    }
    return hits;
  }

  /** Tolerance is symmetric: the granules that hold a document are those of its own's members. */
  private int bestMatch(int doc, GranuleParts parts) {
    if (plain[doc] > 0) {
      return doc;
    }
    int best = NO_MATCH;
    for (int member : granules.of(doc)) {
      if (plain[member] > 0
          && (best == NO_MATCH || scores[member] > scores[best])
          && parts.admit(member, doc)) {
        best = member;
      }
    }
    return best;
  }
}
