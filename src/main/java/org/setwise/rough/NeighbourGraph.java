package org.setwise.rough;

import java.util.Arrays;
import org.setwise.internal.IntArrays;

/** A tolerance given as an explicit graph, in memory proportional to its edges. */
public final class NeighbourGraph implements Tolerance {
  private final int[][] neighbours;

  private NeighbourGraph(int[][] neighbours) {
    this.neighbours = neighbours;
  }

  /**
   * The relation in which two items are tolerant when either lists the other.
   *
   * @param links for each item some other items, in any order; repeats do no harm
   */
  public static NeighbourGraph of(int[][] links) {
    int[] degree = new int[links.length];
    for (int item = 0; item < links.length; item++) {
      degree[item] += links[item].length;
      for (int other : links[item]) {
        degree[other]++;
      }
    }
    int[][] neighbours = new int[links.length][];
    for (int item = 0; item < links.length; item++) {
      neighbours[item] = new int[degree[item] + 1];
      neighbours[item][degree[item]] = item;
    }
    for (int item = 0; item < links.length; item++) {
      for (int other : links[item]) {
        neighbours[item][--degree[item]] = other;
        neighbours[other][--degree[other]] = item;
      }
    }
    Arrays.setAll(neighbours, item -> IntArrays.distinct(neighbours[item]));
    return new NeighbourGraph(neighbours);
  }

  @Override
  public int size() {
    return neighbours.length;
  }

  @Override
  public boolean holds(int first, int second) {
    return Arrays.binarySearch(neighbours[first], second) >= 0;
  }

  @Override
  public int[] neighbours(int item) {
    return neighbours[item].clone();
  }
}
