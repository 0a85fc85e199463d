package org.setwise.search;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * How good a ranking is, by the measures that trec_eval calls map, ndcg_cut_10 and recall_100.
 *
 * @param averagePrecision the mean, over all relevant documents, of the precision at the rank of
 *     each; 0 for one that was not found
 * @param ndcgAt10 the sum of {@code grade / log2(rank + 1)} to rank 10, over the most it could be
 * @param recallAt100 the share of the relevant documents that are among the first 100
 */
public record Effectiveness(double averagePrecision, double ndcgAt10, double recallAt100) {
  /** How many hits are judged for a query, by TREC's custom. */
  public static final int DEPTH = 1000;

  private static final int NDCG_DEPTH = 10;
  private static final int RECALL_DEPTH = 100;

  /**
   * Judges one ranking.
   *
   * @param ranking document ids, best first
   * @param relevant the grades, all above 0, of at least one document
   */
  public static Effectiveness of(List<String> ranking, Map<String, Integer> relevant) {
    List<Integer> grades = ranking.stream().map(id -> relevant.getOrDefault(id, 0)).toList();
    int found = 0;
    double precisions = 0;
    for (int rank = 1; rank <= grades.size(); rank++) {
      if (grades.get(rank - 1) > 0) {
        found++;
        precisions += (double) found / rank;
      }
    }
    List<Integer> ideal = relevant.values().stream().sorted(Comparator.reverseOrder()).toList();
    long recalled = grades.stream().limit(RECALL_DEPTH).filter(grade -> grade > 0).count();
    return new Effectiveness(
        precisions / relevant.size(),
        discountedGain(grades) / discountedGain(ideal),
        (double) recalled / relevant.size());
  }

  /** The mean of each measure over some queries. */
  public static Effectiveness mean(List<Effectiveness> queries) {
    return new Effectiveness(
        queries.stream().mapToDouble(Effectiveness::averagePrecision).sum() / queries.size(),
        queries.stream().mapToDouble(Effectiveness::ndcgAt10).sum() / queries.size(),
        queries.stream().mapToDouble(Effectiveness::recallAt100).sum() / queries.size());
  }

  /** The logarithm's base cancels in the ratio. */
  private static double discountedGain(List<Integer> grades) {
    double sum = 0;
    for (int rank = 1; rank <= Math.min(NDCG_DEPTH, grades.size()); rank++) {
      sum += grades.get(rank - 1) / Math.log(rank + 1.0);
    }
    return sum;
  }
}
