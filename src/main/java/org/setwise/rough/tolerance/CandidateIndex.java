package org.setwise.rough.tolerance;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.setwise.internal.Bits;
import org.setwise.internal.IntArrays;

/**
 * Finds the items that may be similar to a given one in all columns, or all but a few, 64 items at
 * a time, by combining one bit set from each column.
 */
final class CandidateIndex {
  private final ColumnIndex[] columns;
  private final int allowance;
  private final long[] everyItem;
  private final long[] everyWord;

  /** An index of this many items that lets {@code allowance} columns fail. */
  CandidateIndex(ColumnIndex[] columns, int size, int allowance) {
    this.columns = columns;
    this.allowance = allowance;
    everyItem = Bits.full(size);
    everyWord = Bits.full(everyItem.length);
  }

  /** The candidates for an item that are not yet known, ascending. */
  int[] candidates(int item, long[] known) {
    return candidates(item, known, Long.MAX_VALUE);
  }

  /** All of those that pass a test, or at least this many. */
  int[] passing(int item, long[] known, IntPredicate test, int enough) {
    for (long wanted = enough + enough / 2L; ; wanted *= 4) {
      int[] candidates = candidates(item, known, wanted);
      int[] passing = IntArrays.filter(candidates, test);
      if (passing.length >= enough || candidates.length < wanted) {
        return passing;
      }
    }
  }

  private int[] candidates(int item, long[] known, long enough) {
    long[][] sets = new long[columns.length][];
    long[] words = everyWord.clone();
    int used = 0;
    for (ColumnIndex column : columns) {
      if (column.ranks()[item] != Scale.MISSING) {
        sets[used++] = column.setOf(item);
        if (allowance == 0) {
          Bits.retainAll(words, column.summaryOf(item));
        }
      }
    }
    return scan(sets, used, words, known, enough);
  }

  private int[] scan(long[][] sets, int used, long[] words, long[] known, long enough) {
    long[] counter = new long[Integer.SIZE - Integer.numberOfLeadingZeros(allowance)];
    int[] found = new int[Long.SIZE];
    int size = 0;
    for (int block = 0; block < words.length && size < enough; block++) {
      for (long left = words[block]; left != 0 && size < enough; left &= left - 1) {
        int w = (block << 6) + Long.numberOfTrailingZeros(left);
        long open = everyItem[w] & ~known[w];
        long hits =
            allowance == 0 ? inAll(sets, used, w, open) : inMost(sets, used, w, open, counter);
        if (hits != 0 && size + Long.bitCount(hits) > found.length) {
          found = Arrays.copyOf(found, 4 * found.length);
        }
        for (; hits != 0; hits &= hits - 1) {
          found[size++] = (w << 6) + Long.numberOfTrailingZeros(hits);
        }
      }
    }
    return Arrays.copyOf(found, size);
  }

  private static long inAll(long[][] sets, int used, int w, long open) {
    long hits = open;
    for (int c = 0; c < used && hits != 0; c++) {
      hits &= sets[c][w];
    }
    return hits;
  }

  /** Counts the failures of 64 items at once, a word for each binary digit, until they overflow. */
  private long inMost(long[][] sets, int used, int w, long open, long[] counter) {
    for (int digit = 0; digit < counter.length; digit++) {
      counter[digit] = (allowance >>> digit & 1) == 0 ? -1L : 0;
    }
    long hits = open;
    for (int c = 0; c < used && hits != 0; c++) {
      long carry = ~sets[c][w];
      for (int digit = 0; digit < counter.length; digit++) {
        long sum = counter[digit] ^ carry;
        carry &= counter[digit];
        counter[digit] = sum;
      }
      hits &= ~carry;
    }
    return hits;
  }
}
