package org.setwise.rough;

import static org.setwise.rough.Scale.MISSING;

/**
 * For each value of one column, the set of items that may be similar to it. A column with many
 * values keeps one set for each bucket of adjacent values, so that memory stays linear in the
 * items; its sets then hold some items too many.
 */
final class ColumnIndex {
  /** The most sets for one column: 16 bytes for each cell. */
  static final int MAX_BUCKETS = 128;

  private final int[] ranks;
  private final SimilarValues similar;
  private final int[] bucketOfRank;
  private final long[][] sets;
  private final long[][] summaries;

  /** O(items + buckets^2 * items / 64). */
  ColumnIndex(int[] ranks, SimilarValues similar) {
    this.ranks = ranks;
    this.similar = similar;
    int buckets = Math.min(similar.size(), MAX_BUCKETS);
    bucketOfRank = new int[similar.size() + 1];
    for (int rank = 1; rank <= similar.size(); rank++) {
      bucketOfRank[rank] = 1 + (int) ((rank - 1L) * buckets / similar.size());
    }
    long[][] members = new long[buckets + 1][Bits.words(ranks.length)];
    for (int item = 0; item < ranks.length; item++) {
      Bits.add(members[bucketOfRank[ranks[item]]], item);
    }
    long[][] related = relatedBuckets(buckets);
    sets = new long[buckets + 1][];
    summaries = new long[buckets + 1][];
    for (int bucket = 0; bucket <= buckets; bucket++) {
      sets[bucket] = members[MISSING].clone();
      for (int other : Bits.members(related[bucket])) {
        Bits.addAll(sets[bucket], members[other]);
      }
      summaries[bucket] = summary(sets[bucket]);
    }
  }

  private long[][] relatedBuckets(int buckets) {
    long[][] related = new long[buckets + 1][Bits.words(buckets + 1)];
    int[] reached = new int[buckets + 1];
    for (int rank = 0; rank <= similar.size() && buckets > 0; rank++) {
      int bucket = bucketOfRank[rank];
      int from = Math.max(reached[bucket], bucketOfRank[similar.lowest(rank)]);
      reached[bucket] = bucketOfRank[similar.highest(rank)];
      for (int other = from; other <= reached[bucket]; other++) {
        Bits.add(related[bucket], other);
      }
      for (int partner : similar.partners(rank)) {
        Bits.add(related[bucket], bucketOfRank[partner]);
      }
    }
    return related;
  }

  private static long[] summary(long[] set) {
    long[] summary = Bits.empty(set.length);
    for (int w = 0; w < set.length; w++) {
      if (set[w] != 0) {
        Bits.add(summary, w);
      }
    }
    return summary;
  }

  /** Whether the sets hold the similar items and no others. */
  boolean isExact() {
    return similar.size() <= MAX_BUCKETS;
  }

  /** Each item's rank; shared, not a copy. */
  int[] ranks() {
    return ranks;
  }

  SimilarValues similar() {
    return similar;
  }

  boolean similar(int first, int second) {
    return similar.similar(ranks[first], ranks[second]);
  }

  /** The items that may be similar to this one. */
  long[] setOf(int item) {
    return sets[bucketOfRank[ranks[item]]];
  }

  /** One bit for each word of that set which is not empty. */
  long[] summaryOf(int item) {
    return summaries[bucketOfRank[ranks[item]]];
  }
}
