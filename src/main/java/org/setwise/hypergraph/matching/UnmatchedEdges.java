package org.setwise.hypergraph.matching;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.IntArrays;

/**
 * The edges of one tree that still need a partner. At first, a rooted tree has d - 1 for a node
 * with d children. An unrooted tree hangs from its centre, and has one for the smaller side of each
 * split that has two leaves or more a side.
 */
public final class UnmatchedEdges {
  public final Tree tree;

  /** By node, the measure of its clade. */
  final double[] measures;

  /** By node, how many of its edges are unmatched. */
  final int[] copies;

  /** How many edges there were at first. */
  final int count;

  private final IntUnaryOperator origins;

  private UnmatchedEdges(Tree tree, ItemMeasure measure, IntUnaryOperator origins) {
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
  public static UnmatchedEdges of(Tree tree, Tree other, ItemMeasure measure) {
    if (tree.isRooted() && other.isRooted()) {
      return new UnmatchedEdges(tree, measure, node -> node);
    }
    Rerooting.Centred centred = Rerooting.centred(tree, measure);
    return new UnmatchedEdges(centred.tree(), measure, centred.origins());
  }

  /** The node of the tree as it was given that stands for the same edge. */
  int origin(int node) {
    return origins.applyAsInt(node);
  }

  /** The root of an unrooted tree is no split. Its edges are dummies, at 1 from every split. */
  boolean isDummy(int node) {
    return !tree.isRooted() && node == tree.root();
  }

  boolean isUnmatchedAndWeightless(int node) {
    return copies[node] > 0 && measures[node] == 0 && !isDummy(node);
  }

  /** The nodes with unmatched edges, children first. */
  public int[] nodes() {
    int[] inner = new int[copies.length - tree.leafCount()];
    Arrays.setAll(inner, at -> tree.leafCount() + at);
    return IntArrays.filter(inner, node -> copies[node] > 0);
  }
}
