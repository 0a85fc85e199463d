package org.setwise.search;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.IntFunction;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;

/** Writes rankings for trec_eval and its kin, as lines of {@code query Q0 id rank score tag}. */
public final class TrecRun {
  private TrecRun() {}

  /**
   * Writes one query's ranking. Those tools sort by score and ignore the rank, so a tied score is
   * written just below the one before it.
   *
   * @param ids each document's id
   */
  public static void write(
      String query, List<Hit> hits, IntFunction<String> ids, String tag, Writer out)
      throws IOException {
    float score = Float.POSITIVE_INFINITY;
    int rank = 0;
    for (Hit hit : hits) {
      score = Math.min(hit.score(), Math.nextDown(score));
      rank++;
      String id = field(ids.apply(hit.document()));
      out.write(field(query) + " Q0 " + id + " " + rank + " " + Numbers.full(score) + " " + tag);
      out.write('\n');
    }
  }

  private static String field(String id) {
    if (id.isEmpty() || id.chars().anyMatch(Character::isWhitespace)) {
      throw new InputException("an id in a TREC run cannot be empty or hold a space: '" + id + "'");
    }
    return id;
  }
}
