package org.setwise.rough.tolerance;

import org.setwise.internal.Bits;
import org.setwise.internal.IntArrays;
import org.setwise.rough.Tolerance;

/**
 * A tolerance whose columns are not independent: half of them, a sum over them, or a minimum known
 * in both rows. The index rules out most pairs, and each that is left is tested.
 */
public final class PairwiseTolerance implements Tolerance {
  /** Whether the values of two different items are close enough. */
  @FunctionalInterface
  interface PairTest {
    boolean passes(int first, int second);
  }

  private final ColumnIndex[] columns;
  private final int size;
  private final int minKnown;
  private final PairTest test;
  private final CandidateIndex index;
  private final long[] nothing;

  /** No pair that passes the test may be dissimilar in more than {@code allowance} columns. */
  public PairwiseTolerance(
      ColumnIndex[] columns, int size, int allowance, int minKnown, PairTest test) {
    this.columns = columns;
    this.size = size;
    this.minKnown = minKnown;
    this.test = test;
    index = new CandidateIndex(columns, size, allowance);
    nothing = Bits.empty(size);
  }

  /** The test that at most this many columns are dissimilar. */
  public static PairTest failingAtMost(int allowance, ColumnIndex[] columns) {
    return (first, second) -> {
      int failures = 0;
      for (int c = 0; c < columns.length && failures <= allowance; c++) {
        failures += columns[c].similar(first, second) ? 0 : 1;
      }
      return failures <= allowance;
    };
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean holds(int first, int second) {
    return first == second || (test.passes(first, second) && knowEnough(first, second));
  }

  private boolean knowEnough(int first, int second) {
    int known = 0;
    for (int c = 0; c < columns.length && known < minKnown; c++) {
      int[] ranks = columns[c].ranks();
      known += ranks[first] == Scale.MISSING || ranks[second] == Scale.MISSING ? 0 : 1;
    }
    return known >= minKnown;
  }

  @Override
  public int[] neighbours(int item) {
    return neighboursOutside(item, nothing);
  }

  @Override
  public int[] someNeighbours(int item, int enough) {
    return index.passing(item, nothing, other -> holds(item, other), enough);
  }

  @Override
  public int[] neighboursOutside(int item, long[] known) {
    return IntArrays.filter(index.candidates(item, known), other -> holds(item, other));
  }
}
