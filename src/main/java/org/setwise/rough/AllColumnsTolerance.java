package org.setwise.rough;

import static org.setwise.rough.Scale.MISSING;

import java.util.Arrays;

/**
 * Items are tolerant when every column is similar. The columns are then independent, so a question
 * about a group is answered one column at a time, without visiting its pairs.
 */
final class AllColumnsTolerance implements Tolerance {
  private final ColumnIndex[] columns;
  private final ColumnIndex[] inexact;
  private final int size;
  private final CandidateIndex index;
  private final long[] nothing;

  AllColumnsTolerance(ColumnIndex[] columns, int size) {
    this.columns = columns;
    this.size = size;
    inexact = Arrays.stream(columns).filter(c -> !c.isExact()).toArray(ColumnIndex[]::new);
    index = new CandidateIndex(columns, size, 0);
    nothing = Bits.empty(size);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean holds(int first, int second) {
    return similarIn(columns, first, second);
  }

  private static boolean similarIn(ColumnIndex[] columns, int first, int second) {
    for (ColumnIndex column : columns) {
      if (!column.similar(first, second)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int[] neighbours(int item) {
    return neighboursOutside(item, nothing);
  }

  @Override
  public int[] neighboursOutside(int item, long[] known) {
    int[] candidates = index.candidates(item, known);
    return inexact.length == 0
        ? candidates
        : Bits.filter(candidates, other -> similarIn(inexact, item, other));
  }

  /** O((candidates + group) * columns). */
  @Override
  public int[] tolerantOfAll(int[] candidates, int[] group) {
    int[] left = candidates.clone();
    int count = left.length;
    for (int c = 0; c < columns.length && count > 0; c++) {
      int[] ranks = columns[c].ranks();
      SimilarValues similar = columns[c].similar();
      int[] deciding = similar.deciding(ranks, group);
      int kept = 0;
      for (int i = 0; i < count; i++) {
        if (similar.similarToAll(ranks[left[i]], deciding)) {
          left[kept++] = left[i];
        }
      }
      count = kept;
    }
    return Arrays.copyOf(left, count);
  }

  /** O(items * columns), and a row of words for each cell that conflicts with the group. */
  @Override
  public long[][] matrix(int[] items, int[] group) {
    long[] whole = Bits.full(group.length);
    long[][] matrix = new long[items.length][];
    Arrays.setAll(matrix, i -> whole.clone());
    for (ColumnIndex column : columns) {
      int[] ranks = column.ranks();
      int[] deciding = column.similar().deciding(ranks, group);
      RankedGroup ranked = null;
      for (int i = 0; i < items.length; i++) {
        if (!column.similar().similarToAll(ranks[items[i]], deciding)) {
          ranked = ranked == null ? new RankedGroup(column, group) : ranked;
          ranked.keepSimilar(ranks[items[i]], matrix[i]);
        }
      }
    }
    return matrix;
  }

  /** A group's members by their rank in one column. */
  private static final class RankedGroup {
    private final SimilarValues similar;
    private final int[] distinct;

    /** Entry k is the members whose rank is known and below {@code distinct[k]}. */
    private final long[][] below;

    RankedGroup(ColumnIndex column, int[] group) {
      similar = column.similar();
      int[] ranks = new int[group.length];
      Arrays.setAll(ranks, j -> column.ranks()[group[j]]);
      distinct = Bits.distinct(Bits.filter(ranks, rank -> rank != MISSING));
      below = new long[distinct.length + 1][];
      Arrays.setAll(below, k -> Bits.empty(group.length));
      for (int j = 0; j < ranks.length; j++) {
        if (ranks[j] != MISSING) {
          Bits.add(below[position(ranks[j]) + 1], j);
        }
      }
      for (int k = 1; k < below.length; k++) {
        Bits.addAll(below[k], below[k - 1]);
      }
    }

    private int position(int rank) {
      int found = Arrays.binarySearch(distinct, rank);
      return found < 0 ? ~found : found;
    }

    /** Takes the members that are not similar to a rank out of a set. */
    void keepSimilar(int rank, long[] members) {
      long[] from = below[position(similar.lowest(rank))];
      long[] to = below[position(similar.highest(rank) + 1)];
      long[] known = below[distinct.length];
      int[] partners = similar.partners(rank);
      for (int w = 0; w < members.length; w++) {
        long kept = ~known[w] | (from[w] ^ to[w]);
        for (int partner : partners) {
          kept |= below[position(partner)][w] ^ below[position(partner + 1)][w];
        }
        members[w] &= kept;
      }
    }
  }
}
