package org.setwise.rough.tolerance;

import org.setwise.internal.IntArrays;

/**
 * A tolerance whose columns are not independent: half of them, a sum over them, or a minimum known
 * in both rows. The index rules out most pairs, and each that is left is tested.
 */
public final class PairwiseTolerance extends IndexedTolerance {
  /** Whether the values of two different items are close enough. */
  @FunctionalInterface
  interface PairTest {
    boolean passes(int first, int second);
  }

  private final int minKnown;
  private final PairTest test;

  /** No pair that passes the test may be dissimilar in more than {@code allowance} columns. */
  PairwiseTolerance(ColumnIndex[] columns, int size, int allowance, int minKnown, PairTest test) {
    super(columns, size, allowance);
    this.minKnown = minKnown;
    this.test = test;
  }

  /** The tolerance in which at most this many columns are dissimilar. */
  public static PairwiseTolerance failingAtMost(
      int allowance, ColumnIndex[] columns, int size, int minKnown) {
    PairTest test =
        (first, second) -> {
          int failures = 0;
          for (int c = 0; c < columns.length && failures <= allowance; c++) {
            failures += columns[c].similar(first, second) ? 0 : 1;
          }
          return failures <= allowance;
        };
    return new PairwiseTolerance(columns, size, allowance, minKnown, test);
  }

  @Override
  public boolean holds(int first, int second) {
    return first == second || (test.passes(first, second) && knowEnough(first, second));
  }

  private boolean knowEnough(int first, int second) {
    int known = 0;
    for (int c = 0; c < columns.length && known < minKnown; c++) {
      int[] ranks = columns[c].ranks;
      known += ranks[first] == Scale.MISSING || ranks[second] == Scale.MISSING ? 0 : 1;
    }
    return known >= minKnown;
  }

  @Override
  int[] confirm(int item, int[] candidates) {
    return IntArrays.filter(candidates, other -> holds(item, other));
  }
}
