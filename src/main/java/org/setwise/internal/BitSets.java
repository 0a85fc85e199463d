package org.setwise.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import org.apache.lucene.util.FixedBitSet;

/** What {@link BitSet} and Lucene's {@link FixedBitSet} lack. */
public final class BitSets {
  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

  private BitSets() {}

  public static BitSet of(int[] members) {
    BitSet set = new BitSet();
    Arrays.stream(members).forEach(set::set);
    return set;
  }

  /** The set of all numbers below the size. */
  public static FixedBitSet full(int size) {
    FixedBitSet set = new FixedBitSet(size);
    if (size > 0) {
      set.set(0, size);
    }
    return set;
  }

  /** So many empty sets of one size. */
  public static FixedBitSet[] empty(int count, int size) {
    FixedBitSet[] sets = new FixedBitSet[count];
    Arrays.setAll(sets, at -> new FixedBitSet(size));
    return sets;
  }

  /** Sets a bit of a set that other threads set bits of as well. */
  public static void setAtomically(FixedBitSet set, int member) {
    if (!set.get(member)) {
      WORD.getAndBitwiseOr(set.getBits(), member >>> 6, 1L << member);
    }
  }

  /** The members, ascending. */
  public static int[] members(FixedBitSet set) {
    long[] words = set.getBits();
    int[] members = new int[set.cardinality()];
    int size = 0;
    for (int w = 0; size < members.length; w++) {
      for (long word = words[w]; word != 0; word &= word - 1) {
        members[size++] = (w << 6) + Long.numberOfTrailingZeros(word);
      }
    }
    return members;
  }
}
