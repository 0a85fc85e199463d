package org.setwise.hypergraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.hypergraph.matching.Rerooting;
import org.setwise.run.Run;

final class UnrootedTest {
  private final Random random = new Random(7);

  /** The unrooted trees on six leaves are the rooted ones on five, with the sixth at the root. */
  @Test
  void everyPairOfTreesOnSixLeavesEqualsBruteForce() {
    Items items = Samples.tree("(abcdef)").items();
    List<Tree> trees =
        Rho2Test.allTrees("abcde").stream()
            .map(text -> Alignment.reorder(Samples.tree("(f" + text + ")"), items).orElseThrow())
            .map(tree -> tree.withRooted(false))
            .toList();
    assertThat(trees.stream().map(tree -> Set.copyOf(Definitions.splits(tree))).distinct())
        .hasSize(236);
    for (Tree first : trees) {
      for (Tree second : trees) {
        assertClose(
            Rho2.compare(first, second).distance(),
            Definitions.unrootedRho2(first, second, ItemMeasure.COUNT));
      }
    }
  }

  @Test
  void equalsBruteForceWithPolytomiesAndWeights() {
    for (int round = 0; round < 2000; round++) {
      int leaves = 1 + random.nextInt(13);
      Tree first = anyTree(leaves);
      Tree second = anyTree(leaves).withRooted(random.nextBoolean());
      ItemMeasure measure = Samples.randomMeasure(leaves, random);
      Comparison comparison = Rho2.compare(first, second, measure, Run.single());
      assertClose(comparison.distance(), Definitions.unrootedRho2(first, second, measure));
      assertIsMatching(first, second, measure, comparison);
    }
  }

  @Test
  void thePricesCertifyLargerTreesOfEveryShape() {
    for (int round = 0; round < 60; round++) {
      int leaves = 30 + random.nextInt(400);
      Tree first = anyTree(leaves);
      Tree second = round % 3 == 0 ? Samples.withSwaps(first, 8, random) : anyTree(leaves);
      ItemMeasure measure = Samples.randomMeasure(leaves, random);
      Rho2.Certified certified = Rho2.certify(first, second, measure, Run.single());
      assertClose(certified.gap(), 0);
      assertIsMatching(first, second, measure, certified.comparison());
    }
  }

  @Test
  void rerootingKeepsTheSplitsAndChangesNoDistance() {
    for (int round = 0; round < 500; round++) {
      int leaves = 1 + random.nextInt(40);
      Tree first = anyTree(leaves);
      Tree second = round % 2 == 0 ? anyTree(leaves) : Samples.withSwaps(first, 1, random);
      Tree moved = Rerooting.atOutgroup(first, random.nextInt(leaves)).withRooted(false);
      Tree centred = Rerooting.atCentre(second);
      assertThat(Definitions.splits(moved)).hasSameElementsAs(Definitions.splits(first));
      assertThat(Definitions.splits(centred)).hasSameElementsAs(Definitions.splits(second));
      ItemMeasure measure = Samples.randomMeasure(leaves, random);
      assertThat(distance(first, moved, measure)).isZero();
      assertClose(distance(centred, moved, measure), distance(first, second, measure));
      assertThat(Rho2.compare(centred, moved).distance())
          .isEqualTo(Rho2.compare(first, second).distance());

      Set<BitSet> shared = new HashSet<>(Definitions.splits(first));
      shared.retainAll(Definitions.splits(second));
      int total = Definitions.splits(first).size() + Definitions.splits(second).size();
      assertThat(RobinsonFoulds.of(moved, second))
          .isEqualTo(new RobinsonFoulds(total - 2 * shared.size(), total));
    }
  }

  @Test
  void aDeepCaterpillarIsAtZeroFromItselfRerooted() {
    Tree caterpillar = Samples.randomTree(100_000, 2, 1, random).withRooted(false);
    assertThat(Rho2.compare(caterpillar, Rerooting.atOutgroup(caterpillar, 0)).distance()).isZero();
  }

  private Tree anyTree(int leaves) {
    int widest = random.nextBoolean() ? 2 : 2 + random.nextInt(Math.min(leaves, 8));
    return Samples.randomTree(leaves, widest, random.nextInt(3) / 2.0, random).withRooted(false);
  }

  private static double distance(Tree first, Tree second, ItemMeasure measure) {
    return Rho2.compare(first, second, measure, Run.single()).distance();
  }

  /** Every split is listed once, at its true distance, and the distances sum to the result. */
  private static void assertIsMatching(
      Tree first, Tree second, ItemMeasure measure, Comparison comparison) {
    double forward = checkedSum(first, second, measure, comparison.forward());
    double backward = checkedSum(second, first, measure, comparison.backward());
    assertClose(
        Math.max(forward, backward) / Math.max(1, first.leafCount() - 3), comparison.distance());
  }

  private static double checkedSum(Tree from, Tree to, ItemMeasure measure, Matches matches) {
    List<BitSet> listed = new ArrayList<>();
    for (int match = 0; match < matches.count(); match++) {
      BitSet split = Definitions.split(from, matches.edge(match));
      int partner = matches.partner(match);
      listed.add(split);
      assertClose(
          matches.distance(match),
          partner == Matches.NONE
              ? 1
              : Definitions.splitDistance(
                  split, Definitions.split(to, partner), from.leafCount(), measure));
    }
    assertThat(listed).containsExactlyInAnyOrderElementsOf(Definitions.splits(from));
    return IntStream.range(0, matches.count()).mapToDouble(matches::distance).sum();
  }

  private static void assertClose(double actual, double expected) {
    if (!(Math.abs(actual - expected) <= 1e-12)) {
      assertThat(actual).isCloseTo(expected, within(1e-12));
    }
  }
}
