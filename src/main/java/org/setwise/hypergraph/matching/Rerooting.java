package org.setwise.hypergraph.matching;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.TreeBuilder;
import org.setwise.internal.IntArrays;

/**
 * Hangs a tree from another place, in linear time. Its splits stay. Nodes with one child are
 * dropped, and branch lengths and the labels of inner nodes need not be kept.
 */
public final class Rerooting {
  private final Tree tree;
  private final TreeBuilder builder;

  /** By old node, the new one that has its clade. */
  private final int[] images;

  /** By new node, the old one whose branch makes the same split. */
  private final int[] origins;

  private final int[] joined;

  private Rerooting(Tree tree) {
    this.tree = tree;
    builder = new TreeBuilder(tree.items());
    images = IntStream.range(0, tree.nodeCount()).toArray();
    origins = IntStream.rangeClosed(0, tree.nodeCount()).toArray();
    joined = new int[tree.leafCount() + 1];
  }

  /**
   * An unrooted tree that hangs from its centre, so that no clade outweighs the rest.
   *
   * @param origins for each node, that of the given tree whose branch makes the same split
   */
  record Centred(Tree tree, IntUnaryOperator origins) {}

  /** The rooted tree in which one leaf is the sister of all the others. */
  public static Tree atOutgroup(Tree tree, int leaf) {
    return new Rerooting(tree).hang(leaf, true).build(true);
  }

  /** The unrooted tree in which each clade is the smaller side of its split. */
  public static Tree atCentre(Tree tree) {
    return centred(tree, ItemMeasure.COUNT).tree();
  }

  /** The centre is the lowest node with half the measure, or its branch if it has just half. */
  static Centred centred(Tree tree, ItemMeasure measure) {
    double[] measures = measure.ofClades(tree);
    double total = measures[tree.root()];
    int centre = IntArrays.firstWhere(measures.length, node -> 2 * measures[node] >= total);
    boolean onBranch = tree.isLeaf(centre) || 2 * measures[centre] == total;
    if (hangsFrom(tree, centre, onBranch)) {
      return new Centred(tree.withRooted(false), node -> node);
    }
    Rerooting rerooting = new Rerooting(tree);
    return new Centred(
        rerooting.hang(centre, onBranch).build(false), node -> rerooting.origins[node]);
  }

  private static boolean hangsFrom(Tree tree, int centre, boolean onBranch) {
    if (IntArrays.firstWhere(tree.nodeCount(), node -> tree.childCount(node) == 1) >= 0) {
      return false;
    }
    return onBranch
        ? tree.parent(centre) == tree.root() && tree.childCount(tree.root()) == 2
        : centre == tree.root();
  }

  /** Copies what is off the path from the old root to the new, then turns that path round. */
  private TreeBuilder hang(int node, boolean onBranch) {
    int[] next = new int[tree.nodeCount()]; // on the path, the child that it goes on to
    Arrays.fill(next, -1);
    for (int below = node; below != tree.root(); below = tree.parent(below)) {
      next[tree.parent(below)] = below;
    }
    for (int inner = tree.leafCount(); inner < next.length; inner++) {
      if (next[inner] < 0 && (inner != node || onBranch)) {
        images[inner] = join(inner, -1, -1);
      }
    }
    int rest = -1;
    for (int above = tree.root(); above != node; above = next[above]) {
      rest = join(above, next[above], rest);
    }
    if (!onBranch) {
      join(node, -1, rest);
    } else if (rest >= 0) {
      builder.join(images[node], rest);
    }
    return builder;
  }

  /** Joins a node's children, less one and with one more, where -1 is none; -1 if none is left. */
  private int join(int node, int except, int extra) {
    int count = 0;
    for (int k = 0; k < tree.childCount(node); k++) {
      if (tree.child(node, k) != except) {
        joined[count++] = images[tree.child(node, k)];
      }
    }
    if (extra >= 0) {
      joined[count++] = extra;
    }
    if (count < 2) {
      return count == 0 ? -1 : joined[0];
    }
    int image = builder.join(joined, 0, count);
    origins[image] = except < 0 ? node : except;
    return image;
  }
}
