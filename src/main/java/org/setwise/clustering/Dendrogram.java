package org.setwise.clustering;

import java.util.Arrays;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.IntArrays;
import org.setwise.run.InputException;

/** The merges of a linkage. Items are the nodes from 0, and merge k makes node {@code n + k}. */
public record Dendrogram(int[] left, int[] right, double[] heights) {
  /** Refuses a cut that no tree of this many items has, before the work of building one. */
  public static void requireCut(int size, int clusters) {
    if (clusters < 1 || clusters > size) {
      throw new InputException(size + " rows cannot be cut into " + clusters + " clusters");
    }
  }

  /** The number of items. */
  public int size() {
    return left.length + 1;
  }

  /** The same merges as a tree over these items, with the same node numbers. */
  public Tree toTree(Items items) {
    return Tree.ofMerges(items, left, right, heights);
  }

  /**
   * Each item's cluster when the last merges are undone to leave this many, as R's {@code cutree}
   * does: ties and inversions never change the count. Clusters are numbered from 0 in the order of
   * their first items.
   */
  public int[] cut(int clusters) {
    int size = size();
    requireCut(size, clusters);
    int[] top = new int[2 * size - clusters];
    Arrays.setAll(top, node -> node);
    for (int merge = size - clusters - 1; merge >= 0; merge--) {
      top[left[merge]] = top[size + merge];
      top[right[merge]] = top[size + merge];
    }
    int[] labels = Arrays.copyOf(top, size);
    IntArrays.renumber(labels, top.length);
    return labels;
  }
}
