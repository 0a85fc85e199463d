package org.setwise.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.setwise.run.Run;

/** Sets of small numbers as bare words, for loops that {@link java.util.BitSet} cannot express. */
public final class Bits {
  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

  private Bits() {}

  /** The number of words that hold {@code size} bits. */
  public static int words(int size) {
    return (size + 63) >>> 6;
  }

  public static long[] empty(int size) {
    return new long[words(size)];
  }

  public static long[] full(int size) {
    long[] set = empty(size);
    Arrays.fill(set, -1L);
    if (size % 64 != 0) {
      set[set.length - 1] >>>= 64 - size % 64;
    }
    return set;
  }

  public static boolean has(long[] set, int member) {
    return (set[member >>> 6] & (1L << member)) != 0;
  }

  public static void add(long[] set, int member) {
    set[member >>> 6] |= 1L << member;
  }

  public static void remove(long[] set, int member) {
    set[member >>> 6] &= ~(1L << member);
  }

  /** Adds to a set that other threads add to as well. */
  public static void addShared(long[] set, int member) {
    if (!has(set, member)) {
      WORD.getAndBitwiseOr(set, member >>> 6, 1L << member);
    }
  }

  public static void addAll(long[] set, long[] more) {
    for (int w = 0; w < set.length; w++) {
      set[w] |= more[w];
    }
  }

  public static void retainAll(long[] set, long[] wanted) {
    for (int w = 0; w < set.length; w++) {
      set[w] &= wanted[w];
    }
  }

  public static void removeAll(long[] set, long[] unwanted) {
    for (int w = 0; w < set.length; w++) {
      set[w] &= ~unwanted[w];
    }
  }

  static int count(long[] set) {
    int count = 0;
    for (long word : set) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** How many members of a set are not in another. */
  public static int countOutside(long[] set, long[] other) {
    int count = 0;
    for (int w = 0; w < set.length; w++) {
      count += Long.bitCount(set[w] & ~other[w]);
    }
    return count;
  }

  public static boolean containsAll(long[] set, long[] part) {
    for (int w = 0; w < set.length; w++) {
      if ((part[w] & ~set[w]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** The least member, or -1. */
  public static int first(long[] set) {
    for (int w = 0; w < set.length; w++) {
      if (set[w] != 0) {
        return (w << 6) + Long.numberOfTrailingZeros(set[w]);
      }
    }
    return -1;
  }

  /** The members, ascending. */
  public static int[] members(long[] set) {
    int[] members = new int[count(set)];
    int size = 0;
    for (int w = 0; size < members.length; w++) {
      for (long word = set[w]; word != 0; word &= word - 1) {
        members[size++] = (w << 6) + Long.numberOfTrailingZeros(word);
      }
    }
    return members;
  }

  /** Visits the members on all of a run's threads, with progress. */
  public static void forMembers(long[] set, String stage, Run run, IntConsumer task) {
    int[] members = members(set);
    run.forEach(stage, members.length, at -> task.accept(members[at]));
  }
}
