package org.setwise.hypergraph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link Tree} from the leaves up. The numbers it hands out are its own handles; the tree
 * numbers its leaves in the order they were added, and then its inner nodes likewise.
 *
 * <pre>{@code
 * TreeBuilder tree = new TreeBuilder();
 * tree.join(tree.join(tree.leaf("a"), tree.leaf("b")), tree.leaf("c"));
 * Tree built = tree.build();
 * }</pre>
 */
public final class TreeBuilder {
  private final @Nullable Items givenItems;
  private final List<String> names = new ArrayList<>();
  private final BitSet inner = new BitSet();
  private boolean ignoresCase;
  private int nodeCount;
  private int innerCount;
  private int[] childStart = new int[16];
  private int[] children = new int[16];
  private double[] lengths = {};
  private double[] heights = {};
  private @Nullable String[] labels = {};

  /** A builder whose leaves are added by {@link #leaf}. */
  public TreeBuilder() {
    givenItems = null;
  }

  /** A builder that starts with all its leaves: handle {@code i} is item {@code i}. */
  public TreeBuilder(Items items) {
    givenItems = items;
    nodeCount = items.size();
  }

  /** Adds a named leaf and returns its handle. */
  public int leaf(String name) {
    if (givenItems != null) {
      throw new IllegalStateException("This builder was given its leaves at the start.");
    }
    names.add(name);
    return nodeCount++;
  }

  /** Lets the names of the added leaves meet others in any letter case. */
  public void ignoreCase() {
    ignoresCase = true;
  }

  /** Adds the parent of the given nodes and returns its handle. */
  public int join(int... nodes) {
    return join(nodes, 0, nodes.length);
  }

  /** Adds the parent of {@code nodes[from]} up to, but without, {@code nodes[to]}. */
  public int join(int[] nodes, int from, int to) {
    if (from >= to) {
      throw new IllegalArgumentException("An inner node needs a child.");
    }
    int start = childStart[innerCount];
    int end = start + to - from;
    // Not Lucene's ArrayUtil, whose first use takes as long as comparing two small trees.
    children = end > children.length ? Arrays.copyOf(children, 2 * end) : children;
    int starts = innerCount + 2;
    childStart = starts > childStart.length ? Arrays.copyOf(childStart, 2 * starts) : childStart;
    System.arraycopy(nodes, from, children, start, to - from);
    childStart[++innerCount] = end;
    inner.set(nodeCount);
    return nodeCount++;
  }

  /** Sets the length of the branch above a node. */
  public void length(int node, double length) {
    lengths = reaching(lengths, node, Double.NaN);
    lengths[node] = length;
  }

  /** Sets the height of a node; nodes without one are at 0. */
  public void height(int node, double height) {
    heights = reaching(heights, node, 0);
    heights[node] = height;
  }

  /** Sets the label of an inner node. */
  public void label(int node, String label) {
    if (!label.isEmpty()) {
      labels = node < labels.length ? labels : Arrays.copyOf(labels, 2 * node + 1);
      labels[node] = label;
    }
  }

  /** The rooted tree whose root is the node added last. */
  public Tree build() {
    return build(true);
  }

  /** The tree, rooted or not, that hangs from the node added last. */
  public Tree build(boolean rooted) {
    int[] number = new int[nodeCount];
    int nextLeaf = 0;
    int nextInner = nodeCount - innerCount;
    for (int node = 0; node < nodeCount; node++) {
      number[node] = inner.get(node) ? nextInner++ : nextLeaf++;
    }
    int[] renumbered = new int[childStart[innerCount]];
    Arrays.setAll(renumbered, k -> number[children[k]]);
    Items items = givenItems == null ? Items.named(names) : givenItems;
    double[] above = renumber(lengths, number, Double.NaN);
    Tree.Annotations annotations =
        new Tree.Annotations(above, renumber(heights, number, 0), renumberLabels(number));
    int[] starts = Arrays.copyOf(childStart, innerCount + 1);
    return new Tree(
        ignoresCase ? items.ignoringCase() : items, starts, renumbered, annotations, rooted);
  }

  private static double[] reaching(double[] values, int node, double absent) {
    double[] longer = node < values.length ? values : Arrays.copyOf(values, 2 * node + 1);
    Arrays.fill(longer, values.length, longer.length, absent);
    return longer;
  }

  private static double[] renumber(double[] values, int[] number, double absent) {
    double[] moved = new double[values.length == 0 ? 0 : number.length];
    for (int node = 0; node < moved.length; node++) {
      moved[number[node]] = node < values.length ? values[node] : absent;
    }
    return moved;
  }

  private @Nullable String[] renumberLabels(int[] number) {
    @Nullable String[] moved = new String[labels.length == 0 ? 0 : number.length];
    for (int node = 0; node < Math.min(number.length, labels.length); node++) {
      moved[number[node]] = labels[node];
    }
    return moved;
  }
}
