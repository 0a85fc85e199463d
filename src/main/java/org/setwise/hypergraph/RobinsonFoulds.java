package org.setwise.hypergraph;

/**
 * The rooted Robinson-Foulds distance: how many clades only one of two trees has. Single leaves and
 * the whole tree are not clades here. Unlike rho2, it counts a clade that is one leaf off as wholly
 * wrong.
 *
 * @param differing the clades that only one tree has
 * @param total the clades of the first tree and those of the second
 */
public record RobinsonFoulds(int differing, int total) {
  /** The distance between two trees with the same leaves, in linear time. */
  public static RobinsonFoulds of(Tree first, Tree second) {
    int shared = 0;
    for (int twin : EqualClades.twins(first, Alignment.onItemsOf(first, second))) {
      shared += twin >= 0 ? 1 : 0;
    }
    int total = branchingNodes(first) + branchingNodes(second);
    return new RobinsonFoulds(total - 2 * shared, Math.max(0, total - 2));
  }

  /** The share of clades that only one tree has, from 0 to 1. */
  public double normalised() {
    return total == 0 ? 0 : (double) differing / total;
  }

  private static int branchingNodes(Tree tree) {
    int count = 0;
    for (int node = tree.leafCount(); node < tree.nodeCount(); node++) {
      count += tree.childCount(node) > 1 ? 1 : 0;
    }
    return count;
  }
}
