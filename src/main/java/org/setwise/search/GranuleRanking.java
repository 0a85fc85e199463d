package org.setwise.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.setwise.internal.TopK;
import org.setwise.internal.TopK.Ranking;

/**
 * The ranking for one query, in six steps.
 *
 * <ol>
 *   <li>BM25 finds the matches. Its {@link TopDocuments} are those that will be expanded.
 *   <li>Each document is scored by BM25 on the mean rates of the query's words in its granule. The
 *       mean is taken word by word, before BM25 saturates it, so neighbours mostly supply the words
 *       that a document lacks. The documents above 0 are the matches and {@code expand(X, SU)} of
 *       the top matches X.
 *   <li>A match gains from the query's words in its {@link Titles title}, and from their {@link
 *       Proximity}.
 *   <li>{@link RelevanceFeedback} reorders those documents, and adds none.
 *   <li>Steps 2 and 4 suppose that many like documents are sought. In case it is just one, each
 *       match gains by its chance of being that one, and a title that is the query comes first.
 *   <li>A document that did not match is held below the best match whose granule has it.
 * </ol>
 */
final class GranuleRanking {
  private static final int NO_MATCH = -1;

  /** What these scores count, where the BM25 of the whole text counts 1. */
  private static final float TITLE_WEIGHT = 0.2f;

  private static final float PROXIMITY_WEIGHT = 0.4f;

  /** What a chance of 1 adds to a score, which is at most 1 before. */
  private static final float CHANCE_WEIGHT = 3;

  /** A match whose own score is this much lower is e times less likely to be the one sought. */
  private static final double TEMPERATURE = 0.5;

  /** How many of the best matches get a proximity and a chance. */
  private static final int CANDIDATES = 30;

  private final GranuleIndex index;
  private final WordIndex words;

  /** By a document's own words alone; above 0 for a match. */
  private final float[] own;

  private final float[] scores;

  GranuleRanking(GranuleIndex index) {
    this.index = index;
    words = index.words();
    own = new float[words.size()];
    scores = new float[words.size()];
  }

  List<Hit> rank(TextQuery query, GranuleParts parts, int top) {
    List<ScoringClause> clauses =
        query.clauses().stream()
            .map(part -> ScoringClause.of(part, words, index.postings))
            .toList();
    BitSet excluded = excluded(query.conditions());
    int[] named = index.titles.equalTo(query).filter(doc -> !excluded.get(doc)).toArray();
    for (ScoringClause clause : clauses) {
      clause.addTo(own);
    }
    excluded.stream().forEach(doc -> own[doc] = 0);
    scoreMeans(clauses);
    excluded.stream().forEach(doc -> scores[doc] = 0);
    float[] ofTitles = index.titles.scores(query);
    for (int doc = 0; doc < ofTitles.length; doc++) {
      addBonus(doc, TITLE_WEIGHT * ofTitles[doc]);
    }
    int[] candidates = candidates();
    new Proximity(words, index.postings)
        .score(query.sequence, candidates, (doc, score) -> addBonus(doc, PROXIMITY_WEIGHT * score));
    new RelevanceFeedback(index.postings, index.vectors, index.granules).mixInto(scores);
    addChances(candidates);
    for (int doc : named) {
      own[doc] += ScoringClause.LEAST_SCORE;
      scores[doc] += 2 * (1 + CHANCE_WEIGHT);
    }
    return best(parts, top);
  }

  private BitSet excluded(Query conditions) {
    BitSet excluded = new BitSet();
    if (!(conditions instanceof MatchAllDocsQuery)) {
      excluded.set(0, words.size());
      words.scoreAll(conditions, (doc, score) -> excluded.clear(doc));
    }
    return excluded;
  }

  /** Adds to both of a match's scores some evidence that it does not share with its granule. */
  private void addBonus(int doc, float bonus) {
    if (bonus > 0 && own[doc] > 0) {
      own[doc] += bonus;
      scores[doc] += bonus;
    }
  }

  /** The best matches by their own words, with all that tie with the last. */
  private int[] candidates() {
    return TopDocuments.best(own, CANDIDATES).withTies().items();
  }

  /**
   * BM25 estimates log odds of relevance, so the softmax of the own scores is each match's chance
   * of being the one document that is sought. Among many like matches all chances are small, and
   * the granules decide; a match that stands out keeps its place.
   */
  private void addChances(int[] candidates) {
    double most = Arrays.stream(candidates).mapToDouble(doc -> own[doc]).max().orElse(0);
    double[] odds =
        Arrays.stream(candidates)
            .mapToDouble(doc -> Math.exp((own[doc] - most) / TEMPERATURE))
            .toArray();
    double total = Arrays.stream(odds).sum();
    for (int at = 0; at < odds.length; at++) {
      scores[candidates[at]] += (float) (CHANCE_WEIGHT * odds[at] / total);
    }
  }

  private void scoreMeans(List<ScoringClause> clauses) {
    float threshold = TopDocuments.threshold(own);
    Granules.SparseMeans means = index.granules.sparseMeans();
    DocumentValues values =
        (doc, value) -> {
          if (own[doc] >= threshold) {
            means.addToAll(doc, value);
          } else {
            means.addToOwn(doc, value);
          }
        };
    for (ScoringClause clause : clauses) {
      clause.values().accept(values);
      means.drain(clause.scoring().apply(scores));
    }
  }

  private List<Hit> best(GranuleParts parts, int top) {
    TopK best = new TopK(top);
    for (int doc = 0; doc < scores.length; doc++) {
      if (-scores[doc] <= best.limit() && scores[doc] > 0) {
        int match = bestMatch(doc, parts);
        if (match != NO_MATCH) {
          float ceiling = match == doc ? scores[doc] : Math.nextDown(scores[match]);
          best.offer(doc, -Math.min(scores[doc], ceiling));
        }
      }
    }
    Ranking found = best.firstK();
    List<Hit> hits = new ArrayList<>();
    for (int rank = 0; rank < found.size(); rank++) {
      int doc = found.items()[rank];
      hits.add(new Hit(doc, (float) (found.keys()[rank] / found.keys()[0]), bestMatch(doc, parts)));
    }
    return hits;
  }

  /** Tolerance is symmetric: the granules that hold a document are those of its own's members. */
  private int bestMatch(int doc, GranuleParts parts) {
    if (own[doc] > 0) {
      return doc;
    }
    int best = NO_MATCH;
    for (int member : index.granules.of(doc)) {
      if (own[member] > 0
          && (best == NO_MATCH || scores[member] > scores[best])
          && parts.admit(member, doc)) {
        best = member;
      }
    }
    return best;
  }
}
