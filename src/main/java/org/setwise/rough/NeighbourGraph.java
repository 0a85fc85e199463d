package org.setwise.rough;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.IntLists;
import org.setwise.rough.tolerance.ToleranceRelation;

/** A tolerance given as an explicit graph, in memory proportional to its edges. */
public final class NeighbourGraph {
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
    IntLists reversed = IntLists.of(Arrays.asList(links)).transpose(links.length);
    int[][] neighbours = new int[links.length][];
    for (int item = 0; item < links.length; item++) {
      IntStream linked =
          IntStream.concat(IntStream.of(links[item]), IntStream.of(reversed.copy(item)));
      neighbours[item] = IntArrays.distinct(IntStream.concat(linked, IntStream.of(item)).toArray());
    }
    return new NeighbourGraph(neighbours);
  }

  /** The items tolerant of this one, itself included, ascending, in a new array. */
  public int[] neighbours(int item) {
    return neighbours[item].clone();
  }

  ToleranceRelation relation() {
    return new ToleranceRelation() {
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
        return NeighbourGraph.this.neighbours(item);
      }
    };
  }
}
