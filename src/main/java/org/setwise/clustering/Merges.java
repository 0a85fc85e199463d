package org.setwise.clustering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;

/** Merges as a linkage finds them, each naming its two clusters by any one member. */
final class Merges {
  private final int[] firsts;
  private final int[] seconds;
  private final double[] heights;
  private int count;

  Merges(int items) {
    firsts = new int[items - 1];
    seconds = new int[items - 1];
    heights = new double[items - 1];
  }

  void add(int first, int second, double height) {
    firsts[count] = first;
    seconds[count] = second;
    heights[count++] = height;
  }

  Dendrogram inOrderFound() {
    return number(IntStream.range(0, count).toArray());
  }

  /** Merges of equal height stay in the order found. */
  Dendrogram inOrderOfHeight() {
    return number(IntArrays.sortedBy(IntStream.range(0, count), merge -> heights[merge]));
  }

  private Dendrogram number(int[] order) {
    int[] left = new int[count];
    int[] right = new int[count];
    double[] ordered = new double[count];
    int[] above = new int[2 * count + 1];
    Arrays.setAll(above, node -> node);
    for (int step = 0; step < count; step++) {
      int first = top(above, firsts[order[step]]);
      int second = top(above, seconds[order[step]]);
      left[step] = Math.min(first, second);
      right[step] = Math.max(first, second);
      ordered[step] = heights[order[step]];
      above[first] = count + 1 + step;
      above[second] = count + 1 + step;
    }
    return new Dendrogram(left, right, ordered);
  }

  /** The latest node above an item; halves the path on the way. */
  private static int top(int[] above, int item) {
    int node = item;
    while (above[node] != node) {
      above[node] = above[above[node]];
      node = above[node];
    }
    return node;
  }
}
