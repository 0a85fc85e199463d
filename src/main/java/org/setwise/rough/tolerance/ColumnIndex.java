package org.setwise.rough.tolerance;

import java.util.stream.IntStream;
import org.apache.lucene.util.FixedBitSet;

/**
 * For each value of one column, the set of items that may be similar to it. A column with many
 * values keeps one set for each bucket of adjacent values, so that memory stays linear in the
 * items; its sets then hold some items too many.
 */
public final class ColumnIndex {
  /** The most sets for one column: 16 bytes for each cell. */
  public static final int MAX_BUCKETS = 128;

  /** Each item's rank; shared, not a copy. */
  final int[] ranks;

  final SimilarValues similar;
  private final int[] bucketOfRank;
  private final long[][] sets;
  private final long[][] summaries;

  /** O(items + buckets * items / 64). */
  public ColumnIndex(int[] ranks, SimilarValues similar) {
    this.ranks = ranks;
    this.similar = similar;
    int size = similar.size();
    int buckets = Math.min(size, MAX_BUCKETS);
    bucketOfRank = new int[size + 1];
    for (int rank = 1; rank <= size; rank++) {
      bucketOfRank[rank] = 1 + (int) ((rank - 1L) * buckets / size);
    }
    int[] keys = new int[ranks.length];
    for (int item = 0; item < keys.length; item++) {
      keys[item] = bucketOfRank[ranks[item]];
    }
    RangeEncodedBitmaps ranges = new RangeEncodedBitmaps(keys, buckets);
    sets = new long[buckets + 1][];
    summaries = new long[buckets + 1][];
    FixedBitSet set = new FixedBitSet(ranks.length);
    int first = 1;
    for (int rank = 1; rank <= size; rank++) {
      int bucket = bucketOfRank[rank];
      for (int partner : similar.partners(rank)) {
        ranges.addTo(set, bucketOfRank[partner], bucketOfRank[partner]);
      }
      if (rank == size || bucketOfRank[rank + 1] != bucket) {
        ranges.addTo(set, bucketOfRank[similar.lowest(first)], bucketOfRank[similar.highest(rank)]);
        sets[bucket] = set.getBits();
        summaries[bucket] = summary(sets[bucket]).getBits();
        set = new FixedBitSet(ranks.length);
        first = rank + 1;
      }
    }
  }

  private static FixedBitSet summary(long[] set) {
    FixedBitSet summary = new FixedBitSet(set.length);
    IntStream.range(0, set.length).filter(w -> set[w] != 0).forEach(summary::set);
    return summary;
  }

  /** Whether the sets hold the similar items and no others. */
  boolean isExact() {
    return similar.size() <= MAX_BUCKETS;
  }

  boolean similar(int first, int second) {
    return similar.similar(ranks[first], ranks[second]);
  }

  /** The words of the set of items that may be similar to this one, whose value is known. */
  long[] setOf(int item) {
    return sets[bucketOfRank[ranks[item]]];
  }

  /** One bit for each word of that set which is not empty. */
  long[] summaryOf(int item) {
    return summaries[bucketOfRank[ranks[item]]];
  }
}
