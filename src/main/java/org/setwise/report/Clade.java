package org.setwise.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Numbers;

/**
 * A node of a tree's {@link Outline}. One without children is a tip, and takes a row of the
 * picture: a leaf, a collapsed clade, or a bundle of small neighbouring branches.
 */
final class Clade {
  private final Tree tree;
  private final int[] nodes;

  /** The children from top to bottom; untangling reorders this list. */
  final List<Clade> children = new ArrayList<>();

  private double row;

  /** Stands for these nodes of the tree, which are several only in a bundle. */
  Clade(Tree tree, int... nodes) {
    this.tree = tree;
    this.nodes = nodes;
  }

  /** The node, or the first of a bundle. */
  int node() {
    return nodes[0];
  }

  IntStream nodes() {
    return IntStream.of(nodes);
  }

  boolean isTip() {
    return children.isEmpty();
  }

  boolean isBundle() {
    return nodes.length > 1;
  }

  int size() {
    return nodes().map(tree::size).sum();
  }

  IntStream leaves() {
    return nodes().flatMap(node -> IntStream.of(tree.members(node)));
  }

  /** A leaf's name, or the first name and the number of the others. */
  String label() {
    String first = tree.label(leaves().min().orElseThrow());
    return size() == 1 ? first : first + " + " + Numbers.grouped(size() - 1) + " more";
  }

  /** The place from the top that {@link #placeRows} gave: a fork is between its children. */
  double row() {
    return row;
  }

  /** Numbers the tips in their present order, and returns the next free row. */
  int placeRows(int first) {
    if (isTip()) {
      row = first;
      return first + 1;
    }
    int next = first;
    for (Clade child : children) {
      next = child.placeRows(next);
    }
    row = (children.get(0).row + children.get(children.size() - 1).row) / 2;
    return next;
  }

  /** The number of forks on the longest way down to a tip. */
  int level() {
    return children.stream().mapToInt(child -> child.level() + 1).max().orElse(0);
  }
}
