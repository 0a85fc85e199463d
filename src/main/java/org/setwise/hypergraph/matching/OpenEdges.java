package org.setwise.hypergraph.matching;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Rerooting;
import org.setwise.hypergraph.Tree;

/**
 * The edges of one tree that still need a partner. At first, a rooted tree has d - 1 for a node
 * with d children. An unrooted tree hangs from its centre, and has one for the smaller side of each
 * split that has two leaves or more a side.
 */
public final class OpenEdges {
  public final Tree tree;

  /** By node, the measure of its clade. */
  final double[] measures;

  /** By node, how many of its edges are open. */
  final int[] copies;

  /** How many edges there were at first. */
  final int count;

  private final IntUnaryOperator origins;

  private OpenEdges(Tree tree, ItemMeasure measure, IntUnaryOperator origins) {
    this.tree = tree;
    this.origins = origins;
    measures = measure.ofClades(tree);
    copies = new int[tree.nodeCount()];
    for (int node = tree.leafCount(); node < copies.length; node++) {
      boolean split = tree.size(node) < tree.leafCount() - 1;
      copies[node] = tree.isRooted() ? tree.childCount(node) - 1 : split ? 1 : 0;
    }
    if (!tree.isRooted() && tree.childCount(tree.root()) == 2) {
      // Both children make one split. Every tree keeps the same side of it: that without leaf 0.
      boolean left = tree.firstPosition(0) < tree.size(tree.child(tree.root(), 0));
      copies[tree.child(tree.root(), left ? 0 : 1)] = 0;
    }
    count = Arrays.stream(copies).sum();
  }

  /** The edges of a tree, which are its splits unless the other tree is rooted too. */
  public static OpenEdges of(Tree tree, Tree other, ItemMeasure measure) {
    if (tree.isRooted() && other.isRooted()) {
      return new OpenEdges(tree, measure, node -> node);
    }
    Rerooting.Centred centred = Rerooting.centred(tree, measure);
    return new OpenEdges(centred.tree(), measure, centred.origins());
  }

  /** The node of the tree as it was given that stands for the same edge. */
  int origin(int node) {
    return origins.applyAsInt(node);
  }

  /** The root of an unrooted tree is no split. Its edges are blanks, at 1 from every split. */
  boolean isBlank(int node) {
    return !tree.isRooted() && node == tree.root();
  }

  boolean isOpenAndWeightless(int node) {
    return copies[node] > 0 && measures[node] == 0 && !isBlank(node);
  }

  /** The nodes with open edges, children first. */
  public int[] nodes() {
    int[] nodes = new int[tree.nodeCount() - tree.leafCount()];
    int found = 0;
    for (int node = tree.leafCount(); node < copies.length; node++) {
      if (copies[node] > 0) {
        nodes[found++] = node;
      }
    }
    return Arrays.copyOf(nodes, found);
  }
}
