package org.setwise.hypergraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.run.InputException;
import org.setwise.run.Run;

final class Rho1Test {
  private final Random random = new Random(3);

  @Test
  void equalsTheDefinitionForPartitionsAndCovers() {
    for (int round = 0; round < 800; round++) {
      int items = 1 + random.nextInt(60);
      Clustering first = any(items);
      Clustering second = any(items);
      ItemMeasure measure = Samples.randomMeasure(items, random);
      Comparison comparison = Rho1.compare(first, second, measure, Run.single());
      double there = assertNearest(first, second, measure, comparison.forward());
      double back = assertNearest(second, first, measure, comparison.backward());
      assertThat(comparison.distance()).isCloseTo((there + back) / 2, within(1e-12));
    }
  }

  @Test
  void largePartitionsThatMostlyAgreeEqualTheDefinition() {
    int[] labels = random.ints(20_000, 0, 150).toArray();
    Clustering first = Clustering.ofLabels(labels);
    Arrays.setAll(labels, item -> random.nextInt(5) == 0 ? random.nextInt(160) : labels[item]);
    Clustering second = Clustering.ofLabels(labels);
    Comparison comparison = Rho1.compare(first, second);
    assertNearest(first, second, ItemMeasure.COUNT, comparison.forward());
    assertNearest(second, first, ItemMeasure.COUNT, comparison.backward());
  }

  @Test
  void isAMetric() {
    for (int round = 0; round < 800; round++) {
      int items = 1 + random.nextInt(8);
      Clustering a = any(items);
      Clustering b = any(items);
      Clustering c = any(items);
      ItemMeasure measure = Samples.randomMeasure(items, random);
      assertThat(distance(a, a, measure)).isZero();
      assertThat(distance(a, b, measure))
          .isEqualTo(distance(b, a, measure))
          .isLessThanOrEqualTo(distance(a, c, measure) + distance(c, b, measure) + 1e-12);
      boolean same =
          new HashSet<>(Definitions.edges(a)).equals(new HashSet<>(Definitions.edges(b)));
      assertThat(Rho1.compare(a, b).distance() == 0).isEqualTo(same);
    }
  }

  /** {1,2,3},{4} against {1,2},{3,4}, in labels with gaps and with one for no cluster. */
  @Test
  void arraysOfLabelsAreComparedAndLeftAsTheyAre() {
    int[] first = {7, 7, 7, -1};
    assertThat(Rho1.distance(first, new int[] {1, 1, 0, 0})).isEqualTo(0.5);
    assertThat(first).containsExactly(7, 7, 7, -1);
  }

  @Test
  void labelsMayBeAnyLargeNumbers() {
    int[] ids = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, -5};
    assertThat(Rho1.distance(ids, new int[] {2_000_000_000, 2_000_000_000, 0, 0})).isEqualTo(0.5);
    assertThat(Clustering.ofLabels(ids).label(0)).isEqualTo("2147483647");
    assertThat(Clustering.ofLabels(ids).unassignedCount()).isEqualTo(1);
  }

  @Test
  void anItemKeepsAllItsClusters() {
    Clustering cover = Samples.clustering("12345 16789");
    assertThat(cover.isPartition()).isFalse();
    assertThat(Rho1.compare(cover, Samples.clustering("98761 54321")).distance()).isZero();
  }

  @Test
  void repeatedClustersChangeNothing() {
    Clustering repeated = Samples.clustering("abc cba d aabc");
    assertThat(repeated.clusterCount()).isEqualTo(2);
    assertThat(IntStream.range(0, 4).map(repeated::clusterOf)).containsExactly(0, 0, 0, 1);
    assertThat(Rho1.compare(repeated, Samples.clustering("ab cd")).forward().mean())
        .isCloseTo((1.0 / 3 + 1.0 / 2) / 2, within(1e-15));
  }

  @Test
  void membershipsMakeACoverWithSingletonsForTheRest() {
    Clustering cover =
        Clustering.ofMemberships(
            Items.positional(4),
            new int[] {0, 1, 1, 2, 3},
            new int[] {0, 0, 2, 2, 1},
            List.of("x", "", "y"));
    assertThat(IntStream.range(0, cover.clusterCount()).mapToObj(cover::members))
        .containsExactly(new int[] {0, 1}, new int[] {1, 2}, new int[] {3});
    assertThat(cover.label(1)).isEqualTo("y");
    assertThat(cover.withoutCluster("y").unassignedCount()).isEqualTo(2);
  }

  @Test
  void aMillionItemsDoNotOverflow() {
    int items = 36 * 27_778;
    Clustering first = Clustering.ofLabels(IntStream.range(0, items).map(i -> i % 6).toArray());
    Clustering second =
        Clustering.ofLabels(IntStream.range(0, items).map(i -> i / 6 % 6).toArray());
    assertThat(Rho1.compare(first, second).distance()).isCloseTo(10.0 / 11, within(1e-15));
    PartitionAgreement agreement = PartitionAgreement.of(first, second);
    assertThat(agreement.adjustedRand()).isCloseTo(-5.0 / (items - 6), within(1e-15));
    assertThat(agreement.nmi()).isCloseTo(0, within(1e-12));
    assertThat(agreement.variationOfInformation()).isCloseTo(2 * Math.log(6), within(1e-12));
    assertThat(Omega.of(first, second).index(Run.single()))
        .isCloseTo(agreement.adjustedRand(), within(1e-12));
  }

  @Test
  void badWeightsAreRefused() {
    for (double weight : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatThrownBy(() -> ItemMeasure.ofWeights(1, weight))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("item 2");
    }
    Clustering three = Clustering.ofLabels(0, 0, 1);
    assertThatThrownBy(() -> distance(three, three, ItemMeasure.ofWeights(1, 1)))
        .hasMessage("there are 2 weights for 3 items");
  }

  @Test
  void coversThatOverlapPastTheLimitAreRefused() {
    int clusters = 320_000;
    Clustering hub =
        Clustering.ofClusters(
            Items.positional(clusters + 1),
            IntStream.rangeClosed(1, clusters).mapToObj(item -> new int[] {0, item}).toList());
    assertThatThrownBy(() -> Rho1.compare(hub, hub)).hasMessageContaining("the limit is");
  }

  private Clustering any(int items) {
    int clusters = 1 + random.nextInt(6);
    return switch (random.nextInt(3)) {
      case 0 -> Samples.randomCover(items, clusters, random);
      case 1 -> Samples.randomPartition(items, clusters, random);
      default -> Clustering.ofLabels(random.ints(items, 0, clusters).toArray());
    };
  }

  private static double distance(Clustering first, Clustering second, ItemMeasure measure) {
    return Rho1.compare(first, second, measure, Run.single()).distance();
  }

  private static double assertNearest(
      Clustering from, Clustering to, ItemMeasure measure, Matches matches) {
    double[] nearest = Definitions.nearest(from, to, measure);
    double weighted = 0;
    double total = 0;
    for (int cluster = 0; cluster < nearest.length; cluster++) {
      BitSet set = Definitions.set(from, cluster);
      BitSet partner = Definitions.set(to, matches.partner(cluster));
      assertThat(new double[] {matches.distance(cluster), Definitions.sigma(set, partner, measure)})
          .containsOnly(new double[] {nearest[cluster]}, within(1e-12));
      weighted += Definitions.size(set, measure) * nearest[cluster];
      total += Definitions.size(set, measure);
    }
    assertThat(matches.mean())
        .isCloseTo(Arrays.stream(nearest).average().orElseThrow(), within(1e-12));
    assertThat(matches.weightedMean()).isCloseTo(total == 0 ? 0 : weighted / total, within(1e-12));
    return Arrays.stream(nearest).max().orElseThrow();
  }
}
