package org.setwise.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.setwise.SharedData;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.ItemWeights;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Omega;
import org.setwise.hypergraph.OverlappingNmi;
import org.setwise.hypergraph.PartitionAgreement;
import org.setwise.hypergraph.Rho1;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.io.TreeReader;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;

/** Unrooted trees, unknown labels and weights, through the Java API. */
final class ComparisonDefaultsTest {
  private static final int ITEMS = 24;

  private final Run run = Run.single();
  private final Random random = new Random(3);

  /** The expected values are TreeDist's NyeSimilarity and phangorn's RF.dist. */
  @ParameterizedTest
  @CsvFileSource(resources = "unrooted.tsv", delimiter = '\t', numLinesToSkip = 1)
  void unrootedTreesGiveTheKnownDistances(int first, int second, double distance, int splits) {
    List<Named<Tree>> trees = TreeReader.read(SharedData.file("../expected/unrooted.nwk"), run);
    ComparisonResult<Tree> result =
        TreeComparison.run(
            List.of(trees.get(first - 1), trees.get(second - 1)), ComparisonOptions.DEFAULTS, run);
    assertThat(result.distance(0, 1)).isCloseTo(distance, within(1e-9));
    assertThat(result.distances().column("robinson_foulds")).containsExactly(splits);
  }

  @Test
  void unknownLabelsGiveWhatTheOtherItemsAloneGive() {
    ClusteringComparison.Options own = new ClusteringComparison.Options("0", true);
    for (int round = 0; round < 50; round++) {
      int[] first = random.ints(ITEMS, -1, 4).toArray();
      int[] second = random.ints(ITEMS, -1, 4).toArray();
      double[] weights = random.doubles(ITEMS).toArray();
      int[] known =
          IntStream.range(0, ITEMS).filter(i -> first[i] >= 0 && second[i] >= 0).toArray();
      Clustering a = Clustering.ofLabels(first).withUnknown(item -> true);
      Clustering b = Clustering.ofLabels(second).withUnknown(item -> true);
      Clustering knownA = Clustering.ofLabels(IntStream.of(known).map(i -> first[i]).toArray());
      Clustering knownB = Clustering.ofLabels(IntStream.of(known).map(i -> second[i]).toArray());
      double[] knownWeights = IntStream.of(known).mapToDouble(i -> weights[i]).toArray();
      assertThat(
              ClusteringComparison.run(named(a, b), weighted(weights), own, run).distances().rows())
          .containsExactlyElementsOf(
              ClusteringComparison.run(named(knownA, knownB), weighted(knownWeights), own, run)
                  .distances()
                  .rows());
      assertThat(measures(a, b)).isEqualTo(measures(knownA, knownB));
    }
  }

  @Test
  void independentClusteringsShareExactlyNoInformation() {
    for (int rows = 2; rows < 12; rows++) {
      for (int columns = 2; columns < 12; columns++) {
        int width = columns;
        int height = rows;
        int items = 3 * rows * columns;
        Clustering first =
            Clustering.ofLabels(IntStream.range(0, items).map(i -> i % width).toArray());
        Clustering second =
            Clustering.ofLabels(IntStream.range(0, items).map(i -> i / width % height).toArray());
        assertThat(PartitionAgreement.of(first, second).nmi()).isZero();
        assertThat(OverlappingNmi.of(first, second, run)).isZero();
      }
    }
  }

  @Test
  void aCommonFactorOnAllWeightsChangesNothing() {
    for (int round = 0; round < 20; round++) {
      List<Named<Tree>> trees = named(tree(round % 2 == 0), tree(true));
      List<Named<Clustering>> clusterings = named(clustering(), clustering());
      assertIgnoresScale(options -> TreeComparison.run(trees, options, run).distances());
      assertIgnoresScale(
          options -> ClusteringComparison.run(clusterings, options, run).distances());
    }
  }

  private void assertIgnoresScale(Function<ComparisonOptions, ResultTable> comparison) {
    double[] weights = random.ints(ITEMS, 0, 5).asDoubleStream().toArray();
    double[] expected = numbers(comparison.apply(weighted(weights)));
    for (double factor : new double[] {1e-200, 0.001, 0.5, 1000, 1e200}) {
      double[] scaled = Arrays.stream(weights).map(weight -> factor * weight).toArray();
      assertThat(numbers(comparison.apply(weighted(scaled))))
          .containsExactly(expected, within(1e-12));
    }
  }

  private static double[] numbers(ResultTable table) {
    return table.rows().get(0).cells().stream()
        .filter(cell -> cell instanceof Number && !ResultTable.isMissing(cell))
        .mapToDouble(cell -> Double.parseDouble(String.valueOf(cell)))
        .toArray();
  }

  private List<Object> measures(Clustering first, Clustering second) {
    return List.of(
        Rho1.compare(first, second).distance(),
        PartitionAgreement.of(first, second),
        Omega.of(first, second).index(run),
        OverlappingNmi.of(first, second, run));
  }

  private static ComparisonOptions weighted(double[] weights) {
    return ComparisonOptions.DEFAULTS
        .withWeights(ItemWeights.of(Items.positional(weights.length), weights))
        .withPermutations(5, 1);
  }

  private static <H> List<Named<H>> named(H first, H second) {
    return List.of(new Named<>("a", first), new Named<>("b", second));
  }

  private Clustering clustering() {
    return Clustering.ofLabels(random.ints(ITEMS, 0, 4).toArray());
  }

  private Tree tree(boolean rooted) {
    TreeBuilder builder = new TreeBuilder(Items.positional(ITEMS));
    List<Integer> roots = new ArrayList<>(IntStream.range(0, ITEMS).boxed().toList());
    while (roots.size() > 1) {
      Collections.shuffle(roots, random);
      roots.add(builder.join(roots.remove(0), roots.remove(0)));
    }
    return builder.build(rooted);
  }
}
