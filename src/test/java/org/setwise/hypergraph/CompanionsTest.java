package org.setwise.hypergraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.setwise.run.Run;

/** The measures beside rho1, against their textbook forms, and the test against chance. */
final class CompanionsTest {
  private final Random random = new Random(11);

  @Test
  void partitionMeasuresEqualTheirDefinitions() {
    for (int round = 0; round < 300; round++) {
      int items = 12 + random.nextInt(40);
      Clustering first = Samples.randomPartition(items, 2 + random.nextInt(4), random);
      Clustering second = Samples.randomPartition(items, 2 + random.nextInt(4), random);
      double joint = 0;
      for (BitSet row : Definitions.edges(first)) {
        for (BitSet column : Definitions.edges(second)) {
          joint += term(shared(row, column), items);
        }
      }
      double apart = entropy(first) + entropy(second);
      PartitionAgreement agreement = PartitionAgreement.of(first, second);
      assertThat(agreement.rand()).isCloseTo(agreeingPairs(first, second)[0], within(1e-12));
      assertThat(agreement.adjustedRand()).isCloseTo(omega(first, second), within(1e-12));
      assertThat(agreement.nmi()).isCloseTo(2 * (apart - joint) / apart, within(1e-12));
      assertThat(agreement.variationOfInformation()).isCloseTo(2 * joint - apart, within(1e-12));
    }
  }

  @Test
  void coverMeasuresEqualTheirDefinitions() {
    for (int round = 0; round < 300; round++) {
      int items = 12 + random.nextInt(60);
      Clustering first = Samples.randomCover(items, 2 + random.nextInt(5), random);
      Clustering second = Samples.randomCover(items, 2 + random.nextInt(5), random);
      assertThat(Omega.of(first, second).index(Run.single()))
          .isCloseTo(omega(first, second), within(1e-12));
      double[] there = entropies(first, second);
      double[] back = entropies(second, first);
      double information = (there[0] - there[1] + back[0] - back[1]) / 2;
      assertThat(OverlappingNmi.of(first, second, Run.single()))
          .isCloseTo(information / Math.max(there[0], back[0]), within(1e-12));
    }
  }

  @Test
  void equalClusteringsAgreeFully() {
    for (String text : List.of("a", "abcd", "a b c d", "ab cde")) {
      Clustering one = Samples.clustering(text);
      assertThat(PartitionAgreement.of(one, one)).isEqualTo(new PartitionAgreement(1, 1, 1, 0));
      assertThat(Omega.of(one, one).index(Run.single())).isEqualTo(1);
      assertThat(OverlappingNmi.of(one, one, Run.single())).isCloseTo(1, within(1e-15));
    }
  }

  /** Of the three ways to pair four leaves, one is at 0 and two are at 4/9. */
  @Test
  void chanceApproachesTheExactValuesOnAnyNumberOfThreads() {
    Tree tree = Samples.tree("((ab)(cd))");
    Chance chance = chance(tree, 7, 1);
    assertThat(chance.expected()).isCloseTo(8.0 / 27, within(0.01));
    assertThat(chance.pValue()).isCloseTo(1.0 / 3, within(0.025));
    assertThat(chance(tree, 7, 3)).isEqualTo(chance);
    assertThat(chance(tree, 8, 1)).isNotEqualTo(chance);
  }

  private static Chance chance(Tree tree, long seed, int threads) {
    return Chance.of(
        tree, 0, shuffled -> Rho2.compare(tree, shuffled).distance(), 4000, seed, Run.of(threads));
  }

  private static double omega(Clustering first, Clustering second) {
    double[] shares = agreeingPairs(first, second);
    return (shares[0] - shares[1]) / (1 - shares[1]);
  }

  /** The share of pairs joined equally often, and the share expected by chance. */
  private static double[] agreeingPairs(Clustering first, Clustering second) {
    int items = first.items().size();
    double share = 2.0 / items / (items - 1);
    List<BitSet> rows = Definitions.edges(first);
    List<BitSet> columns = Definitions.edges(second);
    double[][] byTimes = new double[2][10];
    double[] shares = new double[2];
    for (int one = 0; one < items; one++) {
      for (int other = 0; other < one; other++) {
        byTimes[0][timesJoined(rows, one, other)] += share;
        byTimes[1][timesJoined(columns, one, other)] += share;
        shares[0] += timesJoined(rows, one, other) == timesJoined(columns, one, other) ? share : 0;
      }
    }
    for (int times = 0; times < 10; times++) {
      shares[1] += byTimes[0][times] * byTimes[1][times];
    }
    return shares;
  }

  private static int timesJoined(List<BitSet> clusters, int one, int other) {
    int times = 0;
    for (BitSet cluster : clusters) {
      times += cluster.get(one) && cluster.get(other) ? 1 : 0;
    }
    return times;
  }

  /** H(X) and H(X|Y) of McDaid, Greene and Hurley, over every pair of clusters. */
  private static double[] entropies(Clustering first, Clustering second) {
    int n = first.items().size();
    double[] sums = new double[2];
    for (BitSet x : Definitions.edges(first)) {
      double alone = term(x.cardinality(), n) + term(n - x.cardinality(), n);
      double least = alone;
      for (BitSet y : Definitions.edges(second)) {
        int d = shared(x, y);
        int b = y.cardinality() - d;
        int c = x.cardinality() - d;
        int a = n - b - c - d;
        if (term(a, n) + term(d, n) >= term(b, n) + term(c, n)) {
          double joint = term(a, n) + term(b, n) + term(c, n) + term(d, n);
          least = Math.min(least, joint - term(b + d, n) - term(a + c, n));
        }
      }
      sums[0] += alone;
      sums[1] += least;
    }
    return sums;
  }

  private static double entropy(Clustering partition) {
    return Definitions.edges(partition).stream()
        .mapToDouble(cluster -> term(cluster.cardinality(), partition.items().size()))
        .sum();
  }

  private static int shared(BitSet one, BitSet other) {
    return (int) one.stream().filter(other::get).count();
  }

  private static double term(int count, int items) {
    return count == 0 ? 0 : -((double) count / items) * Math.log((double) count / items);
  }
}
