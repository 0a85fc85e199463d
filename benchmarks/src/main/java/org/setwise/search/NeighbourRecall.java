package org.setwise.search;

import java.util.Arrays;
import org.setwise.analysis.SearchOptions;
import org.setwise.internal.Numbers;
import org.setwise.run.Run;

/**
 * How many of the documents' true nearest the search index has found. It is in the package of the
 * index, whose vectors are not public.
 */
public final class NeighbourRecall {
  private static final int NEIGHBOURS = SearchOptions.DEFAULTS.neighbours();
  private static final int SAMPLE = 300;

  private NeighbourRecall() {}

  /** As a percentage, by a full scan for evenly spread rows. */
  public static String of(GranuleIndex index) {
    return of(index.vectors, index.links);
  }

  /** The same with the budget of postings cut as if the collection had this many documents. */
  public static String scaledTo(int documents, GranuleIndex index) {
    int budget = (int) ((long) GranuleIndex.BUDGET * index.words().size() / documents);
    Run run = Run.of(0);
    return of(index.vectors, new CosineIndex(index.vectors, run).linkAll(NEIGHBOURS, budget, run));
  }

  private static String of(SparseRows vectors, SparseRows links) {
    int found = 0;
    int wanted = 0;
    for (int sample = 0; sample < SAMPLE; sample++) {
      int row = sample * (vectors.rows() / SAMPLE);
      float[] cosines = cosines(vectors, row);
      float[] sorted = cosines.clone();
      Arrays.sort(sorted);
      float least = Math.max(Float.MIN_VALUE, sorted[sorted.length - NEIGHBOURS]);
      for (int rank = 1; rank <= NEIGHBOURS; rank++) {
        wanted += sorted[sorted.length - rank] >= least ? 1 : 0;
      }
      for (int other : links.columns(row)) {
        found += cosines[other] >= least ? 1 : 0;
      }
    }
    return Numbers.fixed(100.0 * found / wanted, 1) + "%";
  }

  private static float[] cosines(SparseRows vectors, int row) {
    float[] dense = new float[vectors.width()];
    for (int at = 0; at < vectors.columns(row).length; at++) {
      dense[vectors.columns(row)[at]] = vectors.values(row)[at];
    }
    float[] cosines = new float[vectors.rows()];
    for (int other = 0; other < cosines.length; other++) {
      for (int at = 0; other != row && at < vectors.columns(other).length; at++) {
        cosines[other] += dense[vectors.columns(other)[at]] * vectors.values(other)[at];
      }
    }
    return cosines;
  }
}
