package org.setwise.rough.tolerance;

import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.fraction.BigFraction;

/**
 * Categories: similarity is 1 for equal values, what the user's table says for a listed pair, and
 * otherwise 0 (Wu and Hu, section III, case 4).
 *
 * @param table for a rank, its listed partners and their similarities; symmetric
 */
record ListedScale(int size, Map<Integer, Map<Integer, Double>> table) implements Scale {
  @Override
  public double similarity(int first, int second) {
    if (first == second) {
      return 1;
    }
    return table.isEmpty() ? 0 : table.getOrDefault(first, Map.of()).getOrDefault(second, 0.0);
  }

  @Override
  public BigFraction exactSimilarity(int first, int second) {
    return Scale.fraction(Scale.decimal(similarity(first, second)));
  }

  @Override
  public SimilarValues similarAt(double lambda) {
    if (lambda <= 0) {
      return SimilarValues.all(size);
    }
    int[][] partners = new int[size + 1][0];
    for (int rank : table.keySet()) {
      IntStream listed =
          table.getOrDefault(rank, Map.of()).keySet().stream().mapToInt(other -> other);
      partners[rank] = listed.filter(other -> similarity(rank, other) >= lambda).sorted().toArray();
    }
    return SimilarValues.listed(partners);
  }
}
