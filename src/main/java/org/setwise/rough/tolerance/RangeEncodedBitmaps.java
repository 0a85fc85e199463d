package org.setwise.rough.tolerance;

import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;

/**
 * Members with keys from 1 up, such that those of any range of keys come in one pass over a set's
 * words. Key 0 is a missing value, and lies in every range.
 */
final class RangeEncodedBitmaps {
  /** Entry k is the members whose key is at most k. */
  private final FixedBitSet[] upTo;

  RangeEncodedBitmaps(int[] keyOfMember, int highestKey) {
    upTo = BitSets.empty(highestKey + 1, keyOfMember.length);
    for (int member = 0; member < keyOfMember.length; member++) {
      upTo[keyOfMember[member]].set(member);
    }
    for (int key = 1; key <= highestKey; key++) {
      upTo[key].or(upTo[key - 1]);
    }
  }

  /** Adds the members with keys {@code from} to {@code to}, inclusive, and those with none. */
  void addTo(FixedBitSet set, int from, int to) {
    long[] words = set.getBits();
    long[] missing = upTo[0].getBits();
    long[] before = upTo[from - 1].getBits();
    long[] through = upTo[to].getBits();
    for (int w = 0; w < words.length; w++) {
      words[w] |= missing[w] | (before[w] ^ through[w]);
    }
  }
}
