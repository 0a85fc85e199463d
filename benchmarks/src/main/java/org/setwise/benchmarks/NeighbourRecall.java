package org.setwise.benchmarks;

import java.util.Arrays;
import org.setwise.analysis.SearchOptions;
import org.setwise.internal.Numbers;
import org.setwise.neighbours.CosineLinks;
import org.setwise.neighbours.UnitVectors;

/** How many of the documents' true nearest the search index has found. */
final class NeighbourRecall {
  private static final int NEIGHBOURS = SearchOptions.DEFAULTS.neighbours();
  private static final int SAMPLE = 300;

  private NeighbourRecall() {}

  /** As a percentage, by a full scan for evenly spread rows. */
  static String of(UnitVectors vectors, CosineLinks links) {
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
      for (int other : links.nearest(row)) {
        found += cosines[other] >= least ? 1 : 0;
      }
    }
    return Numbers.fixed(100.0 * found / wanted, 1) + "%";
  }

  private static float[] cosines(UnitVectors vectors, int row) {
    float[] dense = new float[vectors.dimensions()];
    for (int at = 0; at < vectors.terms(row).length; at++) {
      dense[vectors.terms(row)[at]] = vectors.weights(row)[at];
    }
    float[] cosines = new float[vectors.rows()];
    for (int other = 0; other < cosines.length; other++) {
      for (int at = 0; other != row && at < vectors.terms(other).length; at++) {
        cosines[other] += dense[vectors.terms(other)[at]] * vectors.weights(other)[at];
      }
    }
    return cosines;
  }
}
