package org.setwise.hypergraph;

import org.setwise.hypergraph.matching.Assignment;
import org.setwise.hypergraph.matching.EdgeMatching;
import org.setwise.run.Run;

/**
 * The distance between two trees on the same n leaves, equation (4) of the paper:
 *
 * <pre>rho2 = 1 / (n - 1) * min over permutations p of sum over i of sigma(A[i], B[p(i)])</pre>
 *
 * <p>A node with d children gives its set of leaves as an edge d - 1 times, so each tree has n - 1
 * edges. rho2 is a metric from 0 to 1: the share by which matched clades differ, on average. For
 * example {@code ((a,b),(c,d))} and {@code (a,(b,(c,d)))} are 1/4 apart.
 *
 * <p>If either tree is unrooted, the edges are the splits with two leaves or more a side, and the
 * sum is divided by n - 3. Two splits are as far apart as the farther of their two pairs of sides,
 * paired in the better way (Nye, Liò and Gilks 2006). A split without a partner costs 1.
 *
 * <p>The optimum is found, not approximated, and in memory linear in n.
 */
public final class Rho2 {
  private Rho2() {}

  /**
   * A comparison with the proof that its matching is the best.
   *
   * @param comparison the distance and the matching
   * @param gap the most by which any matching could lower the distance; 0 but for rounding
   */
  public record Certified(Comparison comparison, double gap) {}

  /** Compares two trees, counting every leaf once. */
  public static Comparison compare(Tree first, Tree second) {
    return compare(first, second, ItemMeasure.COUNT, Run.single());
  }

  /** Compares two trees with the same leaves. Weights follow the first tree's order of items. */
  public static Comparison compare(Tree first, Tree second, ItemMeasure measure, Run run) {
    EdgeMatching matching = start(first, second, measure);
    return matching.complete(matching.remainingProblem().solve(run));
  }

  /** Compares two trees, and then checks the dual prices against every overlapping pair. */
  public static Certified certify(Tree first, Tree second, ItemMeasure measure, Run run) {
    EdgeMatching matching = start(first, second, measure);
    Assignment solved = matching.remainingProblem().solve(run);
    double gap = solved.gap(run) / matching.divisor();
    return new Certified(matching.complete(solved), gap);
  }

  private static EdgeMatching start(Tree first, Tree second, ItemMeasure measure) {
    measure.requireCovers(first.items());
    return new EdgeMatching(first, Alignment.onItemsOf(first, second), measure);
  }
}
