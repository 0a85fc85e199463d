package org.setwise.hypergraph;

import java.util.Arrays;

/** The edges of one tree that still need a partner: at first, d - 1 for a node with d children. */
final class OpenEdges {
  final Tree tree;

  /** By node, the measure of its clade. */
  final double[] measures;

  /** By node, how many of its edges are open. */
  final int[] copies;

  OpenEdges(Tree tree, Measure measure) {
    this.tree = tree;
    measures = measure.ofClades(tree);
    copies = new int[tree.nodeCount()];
    for (int node = tree.leafCount(); node < copies.length; node++) {
      copies[node] = tree.childCount(node) - 1;
    }
  }

  boolean isOpenAndWeightless(int node) {
    return copies[node] > 0 && measures[node] == 0;
  }

  /** The nodes with open edges, children first. */
  int[] nodes() {
    int[] nodes = new int[tree.nodeCount() - tree.leafCount()];
    int count = 0;
    for (int node = tree.leafCount(); node < copies.length; node++) {
      if (copies[node] > 0) {
        nodes[count++] = node;
      }
    }
    return Arrays.copyOf(nodes, count);
  }
}
