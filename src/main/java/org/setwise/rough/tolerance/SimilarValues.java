package org.setwise.rough.tolerance;

import static org.setwise.rough.tolerance.Scale.MISSING;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;

/**
 * Which values of one column are similar at one lambda. Each rank is similar to a window of ranks
 * around it, to the partners that the user listed for it, and to {@link Scale#MISSING}.
 */
final class SimilarValues {
  private static final int[] NONE = {};

  private final int[] lowest;
  private final int[] highest;
  private final int[][] partners;
  private final boolean listed;

  private SimilarValues(int[] highest, int[][] partners) {
    this.highest = highest;
    this.partners = partners;
    listed = Arrays.stream(partners).anyMatch(some -> some.length > 0);
    lowest = new int[highest.length];
    int low = 1;
    for (int rank = 1; rank < highest.length; rank++) {
      while (highest[low] < rank) {
        low++;
      }
      lowest[rank] = low;
    }
    lowest[MISSING] = 1;
    highest[MISSING] = size();
  }

  /** Windows alone, given by the highest rank similar to each; these never decrease. */
  static SimilarValues windows(int[] highest) {
    return new SimilarValues(highest, new int[0][]);
  }

  /** Every value is similar to every other. */
  static SimilarValues all(int size) {
    int[] highest = new int[size + 1];
    Arrays.fill(highest, size);
    return windows(highest);
  }

  /** Equality, and for each rank these partners, ascending. */
  static SimilarValues listed(int[][] partners) {
    return new SimilarValues(IntStream.range(0, partners.length).toArray(), partners);
  }

  /** The highest rank. */
  int size() {
    return highest.length - 1;
  }

  int lowest(int rank) {
    return lowest[rank];
  }

  int highest(int rank) {
    return highest[rank];
  }

  int[] partners(int rank) {
    return listed ? partners[rank] : NONE;
  }

  boolean similar(int first, int second) {
    return second == MISSING
        || (lowest[first] <= second && second <= highest[first])
        || (listed && Arrays.binarySearch(partners[first], second) >= 0);
  }

  /**
   * A few ranks such that whatever is similar to them is similar to the whole group: for windows,
   * its least and its greatest.
   */
  int[] deciding(int[] ranks, int[] group) {
    if (listed) {
      return IntArrays.distinct(Arrays.stream(group).map(member -> ranks[member]).toArray());
    }
    int belowLeast = Integer.MAX_VALUE;
    int greatest = MISSING;
    for (int member : group) {
      // The mask turns a missing rank into the largest int, without a branch.
      belowLeast = Math.min(belowLeast, (ranks[member] - 1) & Integer.MAX_VALUE);
      greatest = Math.max(greatest, ranks[member]);
    }
    return greatest == MISSING ? NONE : new int[] {belowLeast + 1, greatest};
  }

  boolean similarToAll(int rank, int[] others) {
    for (int other : others) {
      if (!similar(rank, other)) {
        return false;
      }
    }
    return true;
  }

  /** How many ordered pairs are not similar, given the number of rows of each rank. O(size). */
  long dissimilarPairs(int[] tally) {
    long[] upTo = new long[tally.length];
    for (int rank = 1; rank <= size(); rank++) {
      upTo[rank] = upTo[rank - 1] + tally[rank];
    }
    long pairs = 0;
    for (int rank = 1; rank <= size(); rank++) {
      long dissimilar = upTo[size()] - upTo[highest[rank]] + upTo[lowest[rank] - 1];
      for (int partner : partners(rank)) {
        dissimilar -= tally[partner];
      }
      pairs += tally[rank] * dissimilar;
    }
    return pairs;
  }
}
