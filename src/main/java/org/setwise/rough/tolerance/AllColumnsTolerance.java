package org.setwise.rough.tolerance;

import static org.setwise.rough.tolerance.Scale.MISSING;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/**
 * Items are tolerant when every column is similar. The columns are then independent, so a question
 * about a group is answered one column at a time, without visiting its pairs.
 */
public final class AllColumnsTolerance extends IndexedTolerance {
  private final ColumnIndex[] inexact;

  public AllColumnsTolerance(ColumnIndex[] columns, int size) {
    super(columns, size, 0);
    inexact = Arrays.stream(columns).filter(c -> !c.isExact()).toArray(ColumnIndex[]::new);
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
  int[] confirm(int item, int[] candidates) {
    return inexact.length == 0
        ? candidates
        : IntArrays.filter(candidates, other -> similarIn(inexact, item, other));
  }

  /** O((candidates + group) * columns). */
  @Override
  public int[] tolerantOfAll(int[] candidates, int[] group, Run run) {
    int[] left = candidates.clone();
    int count = left.length;
    for (int c = 0; c < columns.length && count > 0; c++) {
      int[] ranks = columns[c].ranks;
      SimilarValues similar = columns[c].similar;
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
  public FixedBitSet[] matrix(int[] items, int[] group, Run run) {
    FixedBitSet whole = BitSets.full(group.length);
    FixedBitSet[] matrix = new FixedBitSet[items.length];
    Arrays.setAll(matrix, i -> whole.clone());
    for (ColumnIndex column : columns) {
      run.checkCancelled();
      int[] ranks = column.ranks;
      int[] deciding = column.similar.deciding(ranks, group);
      RankedGroup ranked = null;
      for (int i = 0; i < items.length; i++) {
        if (!column.similar.similarToAll(ranks[items[i]], deciding)) {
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
    private final RangeEncodedBitmaps ranges;

    /** The members similar to each rank that was asked about; a few ranks recur many times. */
    private final Map<Integer, FixedBitSet> similarMembers = new HashMap<>();

    RankedGroup(ColumnIndex column, int[] group) {
      similar = column.similar;
      int[] ranks = new int[group.length];
      Arrays.setAll(ranks, j -> column.ranks[group[j]]);
      distinct = IntArrays.distinct(IntArrays.filter(ranks, rank -> rank != MISSING));
      Arrays.setAll(ranks, j -> keysUpTo(ranks[j]));
      ranges = new RangeEncodedBitmaps(ranks, distinct.length);
    }

    private int keysUpTo(int rank) {
      int found = Arrays.binarySearch(distinct, rank);
      return found < 0 ? ~found : found + 1;
    }

    /** Takes the members that are not similar to a rank out of a set. */
    void keepSimilar(int rank, FixedBitSet members) {
      FixedBitSet kept = similarMembers.get(rank);
      if (kept == null) {
        kept = new FixedBitSet(members.length());
        addRanks(kept, similar.lowest(rank), similar.highest(rank));
        for (int partner : similar.partners(rank)) {
          addRanks(kept, partner, partner);
        }
        similarMembers.put(rank, kept);
      }
      members.and(kept);
    }

    private void addRanks(FixedBitSet set, int lowest, int highest) {
      ranges.addTo(set, keysUpTo(lowest - 1) + 1, keysUpTo(highest));
    }
  }
}
