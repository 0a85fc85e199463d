package org.setwise.rough.tolerance;

import org.setwise.internal.Bits;

/**
 * Members with keys from 1 up, such that those of any range of keys come in one pass over a set's
 * words. Key 0 is a missing value, and lies in every range.
 */
final class KeyRanges {
  /** Entry k is the members whose key is at most k. */
  private final long[][] upTo;

  KeyRanges(int[] keyOfMember, int highestKey) {
    upTo = new long[highestKey + 1][];
    for (int key = 0; key <= highestKey; key++) {
      upTo[key] = Bits.empty(keyOfMember.length);
    }
    for (int member = 0; member < keyOfMember.length; member++) {
      Bits.add(upTo[keyOfMember[member]], member);
    }
    for (int key = 1; key <= highestKey; key++) {
      Bits.addAll(upTo[key], upTo[key - 1]);
    }
  }

  /** Adds the members with keys {@code from} to {@code to}, inclusive, and those with none. */
  void addTo(long[] set, int from, int to) {
    long[] missing = upTo[0];
    long[] before = upTo[from - 1];
    long[] through = upTo[to];
    for (int w = 0; w < set.length; w++) {
      set[w] |= missing[w] | (before[w] ^ through[w]);
    }
  }
}
