package org.setwise.rough.tolerance;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/**
 * Numbers the rows so that identical rows are adjacent and tolerant rows are close. The neighbours
 * of an item then fill few words of a bit set, which is what makes {@link IndexedTolerance} fast.
 */
public final class RowOrder {
  /** The most keys in one pass of the sort: their counters stay in the cache. */
  private static final int PASS_KEYS = 1 << 12;

  private int[] order;
  private int[] spare;
  private final int[] keys;
  private int keyCount = 1;

  private RowOrder(int rows) {
    order = IntStream.range(0, rows).toArray();
    spare = new int[rows];
    keys = new int[rows];
  }

  /**
   * A radix sort, O(rows * columns): by coarse cells of similar values, then by exact ranks.
   *
   * @param columns those that tell most rows apart come first
   * @param minKnown rows with fewer known cells are not tolerant even of identical ones
   */
  public static IdenticalRows sort(
      List<RankedColumn> columns, int rows, BitSet leftOut, int minKnown, Run run) {
    RowOrder radix = new RowOrder(rows);
    for (RankedColumn column : columns) {
      run.checkCancelled();
      int size = column.scale().size();
      if (cells(column.similar())[size] < size) {
        radix.addKey(column.ranks(), IntStream.rangeClosed(0, size).toArray());
      }
    }
    for (int c = columns.size() - 1; c >= 0; c--) {
      run.checkCancelled();
      radix.addKey(columns.get(c).ranks(), cells(columns.get(c).similar()));
    }
    radix.pass();
    int[][] ranks = columns.stream().map(RankedColumn::ranks).toArray(int[][]::new);
    return group(IntArrays.filter(radix.order, row -> !leftOut.get(row)), rows, ranks, minKnown);
  }

  /** For each rank, the number of its run of mutually similar ranks; 0 for the missing value. */
  private static int[] cells(SimilarValues similar) {
    int[] cells = new int[similar.size() + 1];
    int end = 0;
    for (int rank = 1; rank < cells.length; rank++) {
      cells[rank] = cells[rank - 1];
      if (rank > end) {
        cells[rank]++;
        end = similar.highest(rank);
      }
    }
    return cells;
  }

  /** Adds a key that outweighs the earlier ones. Small keys share a pass. */
  private void addKey(int[] ranks, int[] keyOfRank) {
    int count = keyOfRank[keyOfRank.length - 1] + 1;
    if (keyCount > 1 && (long) keyCount * count > PASS_KEYS) {
      pass();
    }
    for (int row = 0; row < keys.length; row++) {
      keys[row] += keyCount * keyOfRank[ranks[row]];
    }
    keyCount *= count;
  }

  /** A stable counting sort by the keys added since the last. */
  private void pass() {
    int[] next = IntArrays.starts(keys, keyCount);
    int[] sorted = spare;
    for (int row : order) {
      sorted[next[keys[row]]++] = row;
    }
    spare = order;
    order = sorted;
    Arrays.fill(keys, 0);
    keyCount = 1;
  }

  private static IdenticalRows group(int[] order, int rows, int[][] ranks, int minKnown) {
    int[] starts = new int[order.length + 1];
    int items = 0;
    for (int at = 0; at < order.length; at++) {
      if (at == 0 || !areIdentical(ranks, order[at - 1], order[at], minKnown)) {
        starts[items++] = at;
      }
    }
    starts[items] = order.length;
    return new IdenticalRows(order, Arrays.copyOf(starts, items + 1), rows);
  }

  private static boolean areIdentical(int[][] ranks, int first, int second, int minKnown) {
    int known = 0;
    for (int c = ranks.length - 1; c >= 0; c--) {
      if (ranks[c][first] != ranks[c][second]) {
        return false;
      }
      known += Integer.signum(ranks[c][first]);
    }
    return known >= minKnown;
  }
}
