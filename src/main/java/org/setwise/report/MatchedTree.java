package org.setwise.report;

import java.util.Arrays;
import org.setwise.hypergraph.Matches;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;

/** One side of a tanglegram: a tree's outline, and how well each part of it is matched. */
final class MatchedTree {
  private static final int MOST_ROWS = 70;

  /** A clade that both trees share is left open if it has more than this share of the leaves. */
  private static final double MOST_COLLAPSED_SHARE = 0.05;

  private final Tree tree;
  final Outline outline;

  /** The mean distance of a node's own edges, of which a polytomy has several. */
  private final double[] own;

  /** The summed distance of the edges at and below a node. */
  private final double[] below;

  private final int[] edgesBelow;

  MatchedTree(Tree tree, Matches matches) {
    this.tree = tree;
    own = new double[tree.nodeCount()];
    below = new double[tree.nodeCount()];
    edgesBelow = new int[tree.nodeCount()];
    for (int match = 0; match < matches.count(); match++) {
      below[matches.edge(match)] += matches.distance(match);
      edgesBelow[matches.edge(match)]++;
    }
    Arrays.setAll(own, node -> below[node] / Math.max(1, edgesBelow[node]));
    if (!tree.isRooted() && tree.childCount(tree.root()) == 2) {
      // The two children make one split, which is listed for one of them.
      int left = tree.child(tree.root(), 0);
      int right = tree.child(tree.root(), 1);
      own[left] = Math.max(own[left], own[right]);
      own[right] = own[left];
      own[tree.root()] = own[left];
    }
    for (int node = 0; node < tree.root(); node++) {
      below[tree.parent(node)] += below[node];
      edgesBelow[tree.parent(node)] += edgesBelow[node];
    }
    double mostCollapsed = MOST_COLLAPSED_SHARE * tree.leafCount();
    outline =
        Outline.of(tree, MOST_ROWS, node -> below[node] == 0 && tree.size(node) <= mostCollapsed);
  }

  /**
   * A fork's distance from its match, or the mean distance of what a tip hides. A leaf hides
   * nothing, and goes by its parent.
   */
  double distance(Clade clade) {
    if (!clade.isTip()) {
      return own[clade.node()];
    }
    if (clade.size() > 1 && !clade.isBundle()) {
      return below[clade.node()] / Math.max(1, edgesBelow[clade.node()]);
    }
    return clade.nodes().mapToDouble(node -> below[node] + ofParent(node)).sum() / clade.size();
  }

  String tooltip(Clade clade) {
    if (!tree.isRooted() && clade.node() == tree.root()) {
      return "the centre of the tree, which has no root";
    }
    return Numbers.counted(clade.size(), "leaf", "leaves")
        + (clade.isTip() ? "; mean distance of their clades " : "; distance from its match ")
        + Numbers.brief(distance(clade));
  }

  /** For each leaf, the index of the tip that holds it. */
  int[] tipOfLeaf() {
    int[] tipOfLeaf = new int[tree.leafCount()];
    for (int tip = 0; tip < outline.tips().size(); tip++) {
      for (int leaf : outline.tips().get(tip).leaves().toArray()) {
        tipOfLeaf[leaf] = tip;
      }
    }
    return tipOfLeaf;
  }

  private double ofParent(int node) {
    int parent = tree.parent(node);
    while (parent >= 0 && tree.childCount(parent) == 1) {
      parent = tree.parent(parent);
    }
    return parent < 0 ? 0 : own[parent];
  }
}
