package org.setwise.hypergraph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.run.InputException;

/**
 * An immutable tree whose leaves are items. A node may have any number of children. An unrooted
 * tree is stored from some root too, but no distance depends on which.
 *
 * <p>Nodes are numbers. Leaf {@code i} is item {@code i}; inner nodes follow, each after all its
 * children; the root is last. So a loop upwards visits children first and a loop downwards parents
 * first, without recursion. Read left to right, the leaves of a clade take consecutive positions.
 */
public final class Tree implements Hypergraph<Tree> {
  private final Items items;
  private final int[] childStart;
  private final int[] children;
  private final Annotations annotations;
  private final boolean rooted;
  private final int[] parents;
  private final int[] sizes;
  private final int[] firstPositions;
  private final int[] leafOrder;

  /** What nodes may carry besides the shape, by node. An array is empty if no node has it. */
  record Annotations(double[] lengths, double[] heights, @Nullable String[] labels) {}

  /** Inner node {@code n + k} has the children from {@code childStart[k]} to the next start. */
  Tree(Items items, int[] childStart, int[] children, Annotations annotations, boolean rooted) {
    int leaves = items.size();
    if (leaves == 0) {
      throw new InputException("a tree needs at least one leaf");
    }
    this.items = items;
    this.childStart = childStart;
    this.children = children;
    this.annotations = annotations;
    this.rooted = rooted;
    int nodes = leaves + childStart.length - 1;
    parents = new int[nodes];
    sizes = new int[nodes];
    firstPositions = new int[nodes];
    leafOrder = new int[leaves];
    linkParents();
    placeLeaves();
  }

  /**
   * A binary tree from its merges, numbered as scipy does: merge {@code k} joins {@code left[k]}
   * and {@code right[k]} at {@code heights[k]} and makes node {@code items.size() + k}.
   */
  public static Tree ofMerges(Items items, int[] left, int[] right, double[] heights) {
    TreeBuilder tree = new TreeBuilder(items);
    for (int merge = 0; merge < left.length; merge++) {
      tree.height(tree.join(left[merge], right[merge]), heights[merge]);
    }
    tree.height(0, 0); // A lone leaf has heights too.
    return tree.build();
  }

  private void linkParents() {
    Arrays.fill(parents, -1);
    Arrays.fill(sizes, 0, leafCount(), 1);
    for (int node = leafCount(); node < nodeCount(); node++) {
      for (int k = 0; k < childCount(node); k++) {
        int child = child(node, k);
        if (child < 0 || child >= node || parents[child] >= 0) {
          throw new InputException("node " + child + " is joined twice, or before it is made");
        }
        parents[child] = node;
        sizes[node] += sizes[child];
      }
    }
    if (children.length != nodeCount() - 1) {
      throw new InputException("the nodes do not join into one tree");
    }
  }

  private void placeLeaves() {
    for (int node = root(); node >= leafCount(); node--) {
      int position = firstPositions[node];
      for (int k = 0; k < childCount(node); k++) {
        firstPositions[child(node, k)] = position;
        position += sizes[child(node, k)];
      }
    }
    for (int leaf = 0; leaf < leafCount(); leaf++) {
      leafOrder[firstPositions[leaf]] = leaf;
    }
  }

  @Override
  public Items items() {
    return items;
  }

  /** The number of leaves, which are the nodes from 0. */
  public int leafCount() {
    return leafOrder.length;
  }

  /** The number of nodes, leaves included. */
  public int nodeCount() {
    return parents.length;
  }

  /** The root, which is the last node. */
  public int root() {
    return parents.length - 1;
  }

  /** Whether a node is a leaf. */
  public boolean isLeaf(int node) {
    return node < leafCount();
  }

  /** A node's parent, -1 for the root. */
  public int parent(int node) {
    return parents[node];
  }

  /** The number of a node's children, 0 for a leaf. */
  public int childCount(int node) {
    int inner = node - leafCount();
    return inner < 0 ? 0 : childStart[inner + 1] - childStart[inner];
  }

  /** A node's children, from the left. */
  public IntStream children(int node) {
    return IntStream.range(0, childCount(node)).map(k -> child(node, k));
  }

  /** A node's {@code k}-th child from the left. */
  public int child(int node, int k) {
    return children[childStart[node - leafCount()] + k];
  }

  @Override
  public int size(int node) {
    return sizes[node];
  }

  /** The position of a node's leftmost leaf, from 0; its other leaves follow directly. */
  public int firstPosition(int node) {
    return firstPositions[node];
  }

  /** The leaf at a position counted from the left. */
  public int leafAt(int position) {
    return leafOrder[position];
  }

  @Override
  public int[] members(int node) {
    return Arrays.copyOfRange(leafOrder, firstPositions[node], firstPositions[node] + sizes[node]);
  }

  /** A leaf's name, or an inner node's label (often a support value), empty when it has none. */
  @Override
  public String label(int node) {
    if (isLeaf(node)) {
      return items.name(node);
    }
    String label = annotations.labels.length == 0 ? null : annotations.labels[node];
    return label == null ? "" : label;
  }

  /** Whether the nodes have merge heights, as those of a dendrogram do. */
  public boolean hasHeights() {
    return annotations.heights.length > 0;
  }

  /** The height at which a node was merged; 0 for a leaf, NaN in a tree without heights. */
  public double height(int node) {
    return annotations.heights.length == 0 ? Double.NaN : annotations.heights[node];
  }

  /** The length of the branch above a node: as given, else the rise in height, else NaN. */
  public double length(int node) {
    if (annotations.lengths.length > 0) {
      return annotations.lengths[node];
    }
    return node == root() ? Double.NaN : height(parents[node]) - height(node);
  }

  /** Whether the root means something. If not, the tree is compared by its splits. */
  public boolean isRooted() {
    return rooted;
  }

  /** The same nodes, taken as a rooted or as an unrooted tree. */
  public Tree withRooted(boolean wanted) {
    return wanted == rooted ? this : new Tree(items, childStart, children, annotations, wanted);
  }

  @Override
  public Tree withItems(Items others) {
    if (others.size() != leafCount()) {
      throw new IllegalArgumentException(others.size() + " items for " + leafCount() + " leaves");
    }
    return others.equals(items)
        ? this
        : new Tree(others, childStart, children, annotations, rooted);
  }

  /**
   * {@inheritDoc} A node left with one child gives way to it. New leaves hang from a new root above
   * the old one, so that every clade stays as it was.
   */
  @Override
  public Tree mapItems(Items others, int[] newIndex) {
    TreeBuilder builder = new TreeBuilder(others);
    int[] image = Arrays.copyOf(newIndex, nodeCount());
    double[] lengths = new double[nodeCount()];
    int[] kept = new int[leafCount()];
    for (int node = 0; node < nodeCount(); node++) {
      lengths[node] = length(node);
      if (!isLeaf(node)) {
        mapNode(node, builder, image, lengths, kept);
      }
      if (image[node] >= 0 && annotations.lengths.length > 0) {
        builder.length(image[node], lengths[node]);
      }
    }
    BitSet unmapped = BitSets.of(IntArrays.filter(newIndex, item -> item >= 0));
    unmapped.flip(0, others.size());
    IntStream old = IntStream.of(image[root()]).filter(node -> node >= 0);
    int[] top = IntStream.concat(old, unmapped.stream()).toArray();
    if (top.length > 1) {
      join(builder, top, top.length, root());
    }
    return builder.build(rooted);
  }

  private void mapNode(int node, TreeBuilder builder, int[] image, double[] lengths, int[] kept) {
    int count = 0;
    int last = -1;
    for (int k = 0; k < childCount(node); k++) {
      if (image[child(node, k)] >= 0) {
        last = child(node, k);
        kept[count++] = image[last];
      }
    }
    if (count < 2) {
      image[node] = count == 0 ? -1 : kept[0];
      lengths[node] += count == 0 ? 0 : lengths[last];
      return;
    }
    image[node] = join(builder, kept, count, node);
    builder.label(image[node], label(node));
  }

  /** Adds the parent of the first so many handles, as high as one of this tree's nodes. */
  private int join(TreeBuilder builder, int[] handles, int count, int node) {
    int parent = builder.join(handles, 0, count);
    if (hasHeights()) {
      builder.height(parent, height(node));
    }
    return parent;
  }
}
