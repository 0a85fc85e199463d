package org.setwise.rules.scoring;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A condition compiled to the bins of one feature of the {@link RuleIndex}.
 *
 * @param members ascending bins, which if given stand in place of the range from low to high
 * @param inside whether those bins pass, or all the other known ones
 */
record BinCondition(
    int feature, int low, int high, int @Nullable [] members, boolean inside, boolean onMissing) {

  /** Passed by the bins from low to high, both included. */
  static BinCondition range(int feature, int low, int high, boolean onMissing) {
    return new BinCondition(feature, low, high, null, true, onMissing);
  }

  /** Passed by these ascending bins or, if not {@code inside}, by all others. */
  static BinCondition among(int feature, int[] bins, boolean inside, boolean onMissing) {
    return bins.length == 1
        ? new BinCondition(feature, bins[0], bins[0], null, inside, onMissing)
        : new BinCondition(feature, 1, bins.length, bins, inside, onMissing);
  }

  boolean passes(int bin) {
    if (bin == ColumnBins.MISSING) {
      return onMissing;
    }
    if (members != null) {
      return (Arrays.binarySearch(members, bin) >= 0) == inside;
    }
    return (((bin - low) | (high - bin)) >= 0) == inside;
  }

  /** The intersection of two ranges of the same feature, or null for any other pair. */
  @Nullable BinCondition joined(BinCondition other) {
    if (feature != other.feature || !isRange() || !other.isRange()) {
      return null;
    }
    boolean both = onMissing && other.onMissing;
    return range(feature, Math.max(low, other.low), Math.min(high, other.high), both);
  }

  /** How many known bins pass; more than any limit when they cannot be listed. */
  int width() {
    return inside ? high - low + 1 : Integer.MAX_VALUE;
  }

  /** The bins that pass, each plus an offset. Only for a condition of limited {@link #width}. */
  int[] passingBins(int offset) {
    int known = Math.max(0, width());
    int[] passing = new int[known + (onMissing ? 1 : 0)];
    for (int at = 0; at < passing.length; at++) {
      passing[at] =
          offset + (at == known ? ColumnBins.MISSING : members == null ? low + at : members[at]);
    }
    return passing;
  }

  private boolean isRange() {
    return inside && members == null;
  }
}
