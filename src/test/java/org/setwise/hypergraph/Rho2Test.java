package org.setwise.hypergraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.hypergraph.matching.Assignment;
import org.setwise.hypergraph.matching.EdgeMatching;
import org.setwise.hypergraph.matching.Tampering;
import org.setwise.run.Run;

final class Rho2Test {
  private final Random random = new Random(5);

  @Test
  void everyPairOfTreesOnFiveLeavesEqualsBruteForce() {
    Items items = Samples.tree("(abcde)").items();
    List<Tree> trees =
        allTrees("abcde").stream()
            .map(text -> Alignment.reorder(Samples.tree(text), items).orElseThrow())
            .toList();
    assertThat(trees).hasSize(236);
    for (Tree first : trees) {
      for (Tree second : trees) {
        Comparison comparison = Rho2.compare(first, second);
        assertClose(comparison.distance(), Definitions.rho2(first, second, ItemMeasure.COUNT));
        assertIsMatching(first, second, ItemMeasure.COUNT, comparison);
      }
    }
  }

  @Test
  void equalsBruteForceWithPolytomiesAndWeights() {
    for (int round = 0; round < 1500; round++) {
      int leaves = 1 + random.nextInt(10);
      Tree first = anyTree(leaves);
      Tree second = anyTree(leaves);
      ItemMeasure measure = Samples.randomMeasure(leaves, random);
      double expected = Definitions.rho2(first, second, measure);
      for (Comparison comparison : fromAnyPrices(first, second, measure)) {
        assertClose(comparison.distance(), expected);
        assertIsMatching(first, second, measure, comparison);
      }
    }
  }

  @Test
  void noExchangeImprovesTheMatchingOfLargerTrees() {
    for (int round = 0; round < 60; round++) {
      int leaves = 30 + random.nextInt(120);
      Tree first = anyTree(leaves);
      Tree second = round % 3 == 0 ? Samples.withSwaps(first, 8, random) : anyTree(leaves);
      ItemMeasure measure = Samples.randomMeasure(leaves, random);
      for (Comparison comparison : fromAnyPrices(first, second, measure)) {
        assertIsMatching(first, second, measure, comparison);
        assertThat(Definitions.canBeImproved(first, second, comparison.forward(), measure))
            .isFalse();
      }
    }
  }

  @Test
  void thePricesCertifyLargeTreesOfEveryShape() {
    double[] chains = {0, 0.9, 1};
    for (double firstChain : chains) {
      for (double secondChain : chains) {
        Tree first = Samples.randomTree(900, 2, firstChain, random);
        Tree second = Samples.randomTree(900, random.nextBoolean() ? 2 : 12, secondChain, random);
        ItemMeasure measure = Samples.randomMeasure(900, random);
        assertClose(Rho2.certify(first, second, measure, Run.single()).gap(), 0);
      }
    }
  }

  @Test
  void theCertificateExposesAWorseMatching() {
    Assignment solved =
        new EdgeMatching(anyTree(40), anyTree(40), ItemMeasure.COUNT)
            .remainingProblem()
            .solve(Run.single());
    Tampering.worsen(solved, 0.25);
    assertClose(solved.gap(Run.single()), 0.25);
  }

  @Test
  void isAMetric() {
    for (int round = 0; round < 300; round++) {
      int leaves = 2 + random.nextInt(30);
      Tree a = anyTree(leaves);
      Tree b = anyTree(leaves);
      Tree c = Samples.withSwaps(a, 2, random);
      ItemMeasure measure = Samples.randomMeasure(leaves, random);
      assertThat(distance(a, a, measure)).isZero();
      assertClose(distance(a, b, measure), distance(b, a, measure));
      assertThat(distance(a, b, measure))
          .isBetween(0.0, 1.0)
          .isLessThanOrEqualTo(distance(a, c, measure) + distance(c, b, measure) + 1e-12);
      assertThat(Rho2.compare(a, b).distance()).isEqualTo(Rho2.compare(b, a).distance());
      assertThat(Rho2.compare(a, c).distance() == 0).isEqualTo(clades(a).equals(clades(c)));
    }
  }

  @Test
  void theRootMattersAndTheOrderOfChildrenDoesNot() {
    assertThat(distance("((ab)(cd))", "(a(b(cd)))")).isEqualTo(0.25);
    assertThat(distance("((ab)(c(de)))", "(((ed)c)(ba))")).isZero();
    assertThat(distance("((((ab))c))", "((ab)c)")).isZero();
  }

  @Test
  void crossedCherriesEndWithAnyWeightsZero() {
    Tree first = Samples.tree("((ab)(cd))");
    Tree second = Alignment.onItemsOf(first, Samples.tree("((ac)(bd))"));
    for (int mask = 0; mask < 16; mask++) {
      ItemMeasure measure = ItemMeasure.ofWeights(mask & 1, mask & 2, mask & 4, mask & 8);
      assertClose(distance(first, second, measure), Definitions.rho2(first, second, measure));
    }
  }

  @Test
  void aStarAgainstADeepTreeDoesNotOverflow() {
    int leaves = 50_000;
    TreeBuilder star = new TreeBuilder(Items.positional(leaves));
    star.join(IntStream.range(0, leaves).toArray());
    Tree yule = Samples.randomTree(leaves, 2, 0, random);
    double sizes = IntStream.range(leaves, yule.nodeCount()).mapToDouble(yule::size).sum();
    assertClose(Rho2.compare(star.build(), yule).distance(), 1 - sizes / leaves / (leaves - 1));
  }

  @Test
  void aDeepCaterpillarIsAtZeroFromItself() {
    Tree caterpillar = Samples.randomTree(100_000, 2, 1, random);
    assertThat(Rho2.compare(caterpillar, Samples.withSwaps(caterpillar, 0, random)).distance())
        .isZero();
  }

  @Test
  void stopsWhenCancelledInTheAuction() {
    AtomicInteger checks = new AtomicInteger();
    Run run =
        Run.of(
            1,
            new Run.Listener() {
              @Override
              public boolean cancelled() {
                return checks.incrementAndGet() > 2000;
              }
            });
    Tree first = Samples.randomTree(1000, 2, 1, random);
    Tree second = Samples.randomTree(1000, 2, 1, random);
    assertThatThrownBy(() -> Rho2.compare(first, second, ItemMeasure.COUNT, run))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void robinsonFouldsCountsTheCladesOfOneTreeOnly() {
    for (int round = 0; round < 500; round++) {
      Tree first = anyTree(2 + random.nextInt(20));
      Tree second =
          round % 2 == 0 ? anyTree(first.leafCount()) : Samples.withSwaps(first, 1, random);
      Set<BitSet> shared = clades(first);
      shared.retainAll(clades(second));
      int total = clades(first).size() + clades(second).size() - 2;
      assertThat(RobinsonFoulds.of(first, second))
          .isEqualTo(new RobinsonFoulds(total - 2 * (shared.size() - 1), total));
    }
  }

  private Tree anyTree(int leaves) {
    int widest = random.nextBoolean() ? 2 : 2 + random.nextInt(leaves);
    return Samples.randomTree(leaves, widest, random.nextInt(3) / 2.0, random);
  }

  private static Set<BitSet> clades(Tree tree) {
    return new HashSet<>(Definitions.edges(tree));
  }

  private static double distance(String first, String second) {
    return Rho2.compare(Samples.tree(first), Samples.tree(second)).distance();
  }

  private static double distance(Tree first, Tree second, ItemMeasure measure) {
    return Rho2.compare(first, second, measure, Run.single()).distance();
  }

  /** The usual way, and by shortest paths alone from random prices. */
  private List<Comparison> fromAnyPrices(Tree first, Tree second, ItemMeasure measure) {
    EdgeMatching matching = new EdgeMatching(first, second, measure);
    Assignment problem = Tampering.solvedFromRandomPrices(matching.remainingProblem(), random);
    assertClose(problem.gap(Run.single()), 0);
    Rho2.Certified certified = Rho2.certify(first, second, measure, Run.single());
    assertClose(certified.gap(), 0);
    return List.of(certified.comparison(), matching.complete(problem));
  }

  /** Every edge is used once, at its true distance, and the distances sum to the result. */
  private static void assertIsMatching(
      Tree first, Tree second, ItemMeasure measure, Comparison comparison) {
    Matches matches = comparison.forward();
    int[] firstUses = new int[first.nodeCount()];
    int[] secondUses = new int[second.nodeCount()];
    for (int match = 0; match < matches.count(); match++) {
      firstUses[matches.edge(match)]++;
      secondUses[comparison.backward().edge(match)]++;
      BitSet clade = Definitions.set(first, matches.edge(match));
      BitSet partner = Definitions.set(second, matches.partner(match));
      assertClose(matches.distance(match), Definitions.sigma(clade, partner, measure));
    }
    assertThat(firstUses).isEqualTo(copies(first));
    assertThat(secondUses).isEqualTo(copies(second));
    assertClose(matches.mean(), comparison.distance());
  }

  private static int[] copies(Tree tree) {
    int[] copies = new int[tree.nodeCount()];
    Arrays.setAll(copies, node -> Math.max(0, tree.childCount(node) - 1));
    return copies;
  }

  private static void assertClose(double actual, double expected) {
    if (!(Math.abs(actual - expected) <= 1e-12)) {
      assertThat(actual).isCloseTo(expected, within(1e-12));
    }
  }

  static List<String> allTrees(String leaves) {
    return leaves.length() == 1
        ? List.of(leaves)
        : allForests(leaves, false).stream().map(forest -> "(" + forest + ")").toList();
  }

  /** The first leaf's tree takes each subset of the other leaves in turn. */
  private static List<String> allForests(String leaves, boolean singleTreeToo) {
    List<String> forests = new ArrayList<>();
    int subsets = 1 << (leaves.length() - 1);
    for (int subset = 0; subset < (singleTreeToo ? subsets : subsets - 1); subset++) {
      StringBuilder own = new StringBuilder(leaves.substring(0, 1));
      StringBuilder rest = new StringBuilder();
      for (int leaf = 1; leaf < leaves.length(); leaf++) {
        ((subset >> (leaf - 1) & 1) == 1 ? own : rest).append(leaves.charAt(leaf));
      }
      List<String> others = rest.isEmpty() ? List.of("") : allForests(rest.toString(), true);
      allTrees(own.toString()).forEach(tree -> others.forEach(other -> forests.add(tree + other)));
    }
    return forests;
  }
}
