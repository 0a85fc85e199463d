package org.setwise.rough.tolerance;

import java.util.Arrays;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;

/**
 * A tolerance with a bitmap index. It finds the items that may be similar to a given one in all
 * columns, or all but a few, 64 items at a time, by combining one bit set from each column. A
 * subclass says which of these candidates are tolerant.
 */
abstract class IndexedTolerance implements ToleranceRelation {
  final ColumnIndex[] columns;
  private final int allowance;
  private final FixedBitSet noItem;
  private final FixedBitSet everyItem;
  private final FixedBitSet everyWord;

  /** An index of this many items that lets {@code allowance} columns fail. */
  IndexedTolerance(ColumnIndex[] columns, int size, int allowance) {
    this.columns = columns;
    this.allowance = allowance;
    noItem = new FixedBitSet(size);
    everyItem = BitSets.full(size);
    everyWord = BitSets.full(FixedBitSet.bits2words(size));
  }

  /** Those of an item's candidates that are tolerant of it. */
  abstract int[] confirm(int item, int[] candidates);

  @Override
  public int size() {
    return everyItem.length();
  }

  @Override
  public int[] neighbours(int item) {
    return neighboursOutside(item, noItem);
  }

  @Override
  public int[] neighboursOutside(int item, FixedBitSet known) {
    return confirm(item, candidates(item, known, Long.MAX_VALUE));
  }

  @Override
  public int[] someNeighbours(int item, int enough) {
    for (long wanted = enough + enough / 2L; ; wanted *= 4) {
      int[] candidates = candidates(item, noItem, wanted);
      int[] neighbours = confirm(item, candidates);
      if (neighbours.length >= enough || candidates.length < wanted) {
        return neighbours;
      }
    }
  }

  /** The candidates for an item that are not yet known, ascending: all, or at least enough. */
  private int[] candidates(int item, FixedBitSet known, long enough) {
    long[][] sets = new long[columns.length + 3][];
    long[][] summaries = new long[sets.length][];
    int used = 0;
    for (ColumnIndex column : columns) {
      if (column.ranks[item] != Scale.MISSING) {
        sets[used] = column.setOf(item);
        summaries[used++] = column.summaryOf(item);
      }
    }
    Arrays.fill(sets, used, used + 3, everyItem.getBits());
    Arrays.fill(summaries, used, used + 3, everyWord.getBits());
    return scan(sets, used, summaries, known.getBits(), enough);
  }

  private int[] scan(long[][] sets, int used, long[][] summaries, long[] known, long enough) {
    long[] counter = new long[Integer.SIZE - Integer.numberOfLeadingZeros(allowance)];
    long[] items = everyItem.getBits();
    long[] words = everyWord.getBits();
    int[] found = new int[Long.SIZE];
    int size = 0;
    for (int block = 0; block < words.length && size < enough; block++) {
      long left = allowance == 0 ? inAll(summaries, used, block, words[block]) : words[block];
      for (; left != 0 && size < enough; left &= left - 1) {
        int w = (block << 6) + Long.numberOfTrailingZeros(left);
        long open = items[w] & ~known[w];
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

  /** Takes four sets a step, as a test after each is mispredicted. The spare sets are full. */
  private static long inAll(long[][] sets, int used, int w, long open) {
    long hits = open;
    for (int c = 0; c < used && hits != 0; c += 4) {
      hits &= sets[c][w] & sets[c + 1][w] & sets[c + 2][w] & sets[c + 3][w];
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
