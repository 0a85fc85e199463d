package org.setwise.hypergraph;

import java.util.Arrays;
import org.setwise.hypergraph.matching.EqualClades;
import org.setwise.hypergraph.matching.UnmatchedEdges;

/**
 * The Robinson-Foulds distance: how many clades only one of two trees has, or how many splits if
 * either is unrooted. Single leaves and the whole tree do not count. Unlike rho2, it counts a clade
 * that is one leaf off as wholly wrong.
 *
 * @param differing the clades that only one tree has
 * @param total the clades of the first tree and those of the second
 */
public record RobinsonFoulds(int differing, int total) {
  /** The distance between two trees with the same leaves, in linear time. */
  public static RobinsonFoulds of(Tree first, Tree second) {
    UnmatchedEdges one = UnmatchedEdges.of(first, second, ItemMeasure.COUNT);
    UnmatchedEdges other =
        UnmatchedEdges.of(Alignment.onItemsOf(first, second), first, ItemMeasure.COUNT);
    int[] equalNodes = EqualClades.find(one.tree, other.tree);
    int[] nodes = one.nodes();
    int shared = (int) Arrays.stream(nodes).filter(node -> equalNodes[node] >= 0).count();
    int total = nodes.length + other.nodes().length;
    return new RobinsonFoulds(
        total - 2 * shared, Math.max(0, total - (one.tree.isRooted() ? 2 : 0)));
  }

  /** The share of clades that only one tree has, from 0 to 1. */
  public double normalised() {
    return total == 0 ? 0 : (double) differing / total;
  }
}
