package org.setwise.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.Run;

final class CosineIndexTest {
  private static final int K = 5;

  /** Rows of weights, with a few common terms, many rare ones, and some rows empty. */
  private static double[][] randomRows(int count, long seed) {
    Random random = new Random(seed);
    double[][] rows = new double[count][80];
    for (double[] row : rows) {
      for (int words = random.nextInt(15); words > 0; words--) {
        int term = (int) Math.pow(row.length, random.nextDouble());
        row[term] += Math.log(1 + term) * (1 + random.nextDouble());
      }
    }
    return rows;
  }

  private static SparseRows link(double[][] rows, int budget, int threads) {
    int[][] terms = new int[rows.length][];
    float[][] weights = new float[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      double[] dense = rows[row];
      terms[row] = IntStream.range(0, dense.length).filter(term -> dense[term] > 0).toArray();
      weights[row] = new float[terms[row].length];
      for (int at = 0; at < terms[row].length; at++) {
        weights[row][at] = (float) dense[terms[row][at]];
      }
    }
    Run run = Run.of(threads);
    return new CosineIndex(new SparseRows(80, terms, weights).normalise(), run)
        .linkAll(K, budget, run);
  }

  private static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int term = 0; term < first.length; term++) {
      sum += first[term] * second[term];
    }
    return sum;
  }

  private static double cosine(double[] first, double[] second) {
    return dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
  }

  private static double[] highestCosines(double[][] rows, int row) {
    return IntStream.range(0, rows.length)
        .filter(other -> other != row)
        .mapToDouble(other -> -cosine(rows[row], rows[other]))
        .filter(negated -> negated < 0)
        .sorted()
        .limit(K)
        .map(negated -> -negated)
        .toArray();
  }

  private static double[] checkedCosines(double[][] rows, SparseRows links, int row) {
    double[] cosines =
        Arrays.stream(links.columns(row)).mapToDouble(o -> cosine(rows[row], rows[o])).toArray();
    for (int rank = 0; rank < cosines.length; rank++) {
      assertThat((double) links.values(row)[rank]).isCloseTo(cosines[rank], within(1e-5));
    }
    assertThat(links.columns(row)).doesNotHaveDuplicates().doesNotContain(row);
    return cosines;
  }

  @Test
  void withoutABudgetItEqualsAFullScan() {
    for (int count : new int[] {0, 1, 2, 7, 150}) {
      double[][] rows = randomRows(count, count);
      SparseRows links = link(rows, Integer.MAX_VALUE, 1);
      assertThat(links.rows()).isEqualTo(count);
      for (int row = 0; row < count; row++) {
        assertThat(checkedCosines(rows, links, row))
            .containsExactly(highestCosines(rows, row), within(1e-5));
      }
    }
  }

  @Test
  void aSmallBudgetMissesFewAndGivesTheSameOnAnyThreads() {
    double[][] rows = randomRows(400, 1);
    SparseRows links = link(rows, 100, 1);
    SparseRows parallel = link(rows, 100, 3);
    long found = 0;
    long wanted = 0;
    for (int row = 0; row < rows.length; row++) {
      double[] best = highestCosines(rows, row);
      wanted += best.length;
      found +=
          Arrays.stream(checkedCosines(rows, links, row))
              .filter(cosine -> cosine >= best[best.length - 1])
              .count();
      assertThat(parallel.columns(row)).isEqualTo(links.columns(row));
    }
    assertThat(found).isBetween(wanted * 3 / 4, wanted - 1);
  }

  @Test
  void tiesGoToTheEarlierRows() {
    double[][] rows = new double[30][];
    Arrays.fill(rows, new double[] {1, 2});
    assertThat(link(rows, 20, 1).columns(2)).containsExactly(0, 1, 3, 4, 5);
  }
}
