package org.setwise.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.setwise.hypergraph.Tree;

/**
 * As much of a tree as a picture has rows for. Clades up to some weight collapse to a row. Small
 * branches that leave one node, or one chain of nodes, are bundled up to the same weight, so that
 * stars and chains show their shape too. An outline is never deeper than it has rows.
 *
 * @param forks the nodes that have children, parents first
 */
record Outline(Tree tree, Clade root, List<Clade> forks, List<Clade> tips) {
  /** A tree of up to this many leaves is never collapsed. */
  private static final int ALWAYS_WHOLE = 100;

  /**
   * The whole tree if it is small, or else the finest outline that fits in some rows.
   *
   * @param collapseFirst the nodes that weigh only as much as one leaf, if anything has to collapse
   */
  static Outline of(Tree tree, int rows, IntPredicate collapseFirst) {
    int mostRows = tree.leafCount() <= ALWAYS_WHOLE ? ALWAYS_WHOLE : rows;
    int[] weights = new int[tree.nodeCount()];
    for (int node = 0; node < weights.length; node++) {
      if (tree.isLeaf(node) || (tree.leafCount() > mostRows && collapseFirst.test(node))) {
        weights[node] = 1;
      }
      if (node != tree.root()) {
        weights[tree.parent(node)] += weights[node];
      }
    }
    for (int limit = Math.max(1, weights[tree.root()] / mostRows); ; limit += 1 + limit / 10) {
      Outline outline = new Collapser(tree, weights, limit).outline(mostRows);
      if (outline != null) {
        outline.root().placeRows(0);
        return outline;
      }
    }
  }

  /** Whether any row stands for more than one leaf. */
  boolean isCollapsed() {
    return tips.size() < tree.leafCount();
  }

  /** Collapses with one limit on the weight of a tip. */
  private static final class Collapser {
    private final Tree tree;
    private final int[] weights;
    private final int limit;
    private final List<Clade> forks = new ArrayList<>();
    private final List<Clade> tips = new ArrayList<>();

    Collapser(Tree tree, int[] weights, int limit) {
      this.tree = tree;
      this.weights = weights;
      this.limit = limit;
    }

    @Nullable Outline outline(int mostRows) {
      Clade root = clade(tree.root());
      for (int next = 0; next < forks.size() && tips.size() <= mostRows; next++) {
        open(forks.get(next));
      }
      return tips.size() <= mostRows ? new Outline(tree, root, forks, tips) : null;
    }

    private Clade clade(int top) {
      int node = top;
      while (tree.childCount(node) == 1) {
        node = tree.child(node, 0);
      }
      Clade clade = new Clade(tree, node);
      (weights[node] > limit ? forks : tips).add(clade);
      return clade;
    }

    /** Gives a fork its children, and those of the chain below it while one bundle holds them. */
    private void open(Clade fork) {
      List<Integer> children = new ArrayList<>();
      int node = fork.node();
      int light = lightWeight(node);
      int heavy = onlyHeavyChild(node);
      while (heavy >= 0 && light + lightWeight(heavy) <= limit && onlyHeavyChild(heavy) >= 0) {
        addChildren(node, heavy, children);
        node = heavy;
        light += lightWeight(node);
        heavy = onlyHeavyChild(node);
      }
      addChildren(node, -1, children);
      if (node != fork.node()) {
        children.sort(Comparator.comparing(child -> weights[child] > limit));
      }
      List<Integer> bundle = new ArrayList<>();
      int bundled = 0;
      for (int child : children) {
        if (bundled + weights[child] > limit) {
          attach(fork, bundle);
          bundled = 0;
        }
        bundle.add(child);
        bundled += weights[child];
      }
      attach(fork, bundle);
    }

    private void attach(Clade fork, List<Integer> bundle) {
      if (bundle.size() == 1) {
        fork.children.add(clade(bundle.get(0)));
      } else if (!bundle.isEmpty()) {
        Clade tip = new Clade(tree, bundle.stream().mapToInt(node -> node).toArray());
        tips.add(tip);
        fork.children.add(tip);
      }
      bundle.clear();
    }

    private void addChildren(int node, int except, List<Integer> children) {
      tree.children(node).filter(child -> child != except).forEach(children::add);
    }

    /** The weight of those of a node's children that would be tips. */
    private int lightWeight(int node) {
      return tree.children(node).map(child -> weights[child]).filter(w -> w <= limit).sum();
    }

    /** The one child that would be a fork, or -1 if none or several would. */
    private int onlyHeavyChild(int node) {
      int heavy = weights[node] - lightWeight(node);
      return tree.children(node).filter(child -> weights[child] == heavy).findAny().orElse(-1);
    }
  }
}
