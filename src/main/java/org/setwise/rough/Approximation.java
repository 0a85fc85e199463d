package org.setwise.rough;

import java.util.BitSet;
import java.util.List;

/**
 * A set X of rows between two bounds (Wu and Hu, sections IV and V). Only read the sets.
 *
 * @param lower the rows that certainly belong to X
 * @param upper the rows that possibly belong to it
 * @param undecided the rows of X whose search ran out of steps: they may belong to the lower
 *     approximation too. Empty except at level SC
 */
public record Approximation(BitSet lower, BitSet upper, BitSet undecided) {
  /** Where a row lies. */
  public enum Region {
    /** In the lower approximation. */
    LOWER,
    /** In the upper approximation, and not in the lower. */
    BOUNDARY,
    /** In the upper approximation, and perhaps in the lower. */
    UNDECIDED,
    /** Outside the upper approximation. */
    NEGATIVE
  }

  public Region regionOf(int row) {
    if (lower.get(row)) {
      return Region.LOWER;
    }
    if (undecided.get(row)) {
      return Region.UNDECIDED;
    }
    return upper.get(row) ? Region.BOUNDARY : Region.NEGATIVE;
  }

  /** Pawlak's accuracy, {@code |lower| / |upper|}; NaN for an empty set. */
  public double accuracy() {
    return (double) lower.cardinality() / upper.cardinality();
  }

  /** The rows that certainly belong to one of some classes. */
  public static BitSet positiveRegion(List<Approximation> classes) {
    BitSet positive = new BitSet();
    classes.forEach(approximation -> positive.or(approximation.lower));
    return positive;
  }

  /** The share of all rows that is in the positive region; NaN without rows. */
  public static double quality(List<Approximation> classes, int rows) {
    return (double) positiveRegion(classes).cardinality() / rows;
  }
}
