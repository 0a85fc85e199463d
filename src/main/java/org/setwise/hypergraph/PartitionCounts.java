package org.setwise.hypergraph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.setwise.internal.IntArrays;

/** Counts the items that the clusters of two partitions share, in one pass over the items. */
final class PartitionCounts {
  /** A table up to this size stays in the processor's cache, where counting beats sorting. */
  private static final int MAX_DENSE_CELLS = 1 << 21;

  private static final int SAMPLES_PER_CLUSTER = 16;
  private static final int BLOCK = 1 << 13;

  private PartitionCounts() {}

  static ContingencyTable.Rows of(Clustering first, Clustering second) {
    long cells = (long) first.clusterCount() * second.clusterCount();
    return cells <= Math.min(MAX_DENSE_CELLS, first.items().size())
        ? new Dense(first, second)
        : new Sorted(first, second);
  }

  /** Every cell of the table. */
  private static final class Dense implements ContingencyTable.Rows {
    private final int[] cells;

    Dense(Clustering first, Clustering second) {
      int[] rows = first.clusterOfItems();
      int[] columns = second.clusterOfItems();
      int width = second.clusterCount();
      cells = new int[first.clusterCount() * width];
      for (int item = 0; item < rows.length; item++) {
        cells[rows[item] * width + columns[item]]++;
      }
    }

    @Override
    public int fill(int cluster, int[] others, double[] shared) {
      int count = 0;
      for (int other = 0; other < shared.length; other++) {
        shared[other] = cells[cluster * shared.length + other];
        others[count] = other;
        count += shared[other] > 0 ? 1 : 0;
      }
      return count;
    }
  }

  /**
   * The second's labels, sorted by the first's. Partitions worth comparing mostly agree, so each
   * cluster's most frequent partner is guessed, and only the items that are elsewhere are sorted.
   */
  private static final class Sorted implements ContingencyTable.Rows {
    private final Clustering first;
    private final int[] majority;
    private final int[] start;
    private final int[] exceptions;

    Sorted(Clustering first, Clustering second) {
      this.first = first;
      int[] rows = first.clusterOfItems();
      int[] columns = second.clusterOfItems();
      majority = majorities(rows, columns, first.clusterCount());
      start = new int[majority.length + 1];
      List<long[]> blocks = new ArrayList<>();
      long[] block = new long[Math.min(BLOCK, rows.length)];
      for (int from = 0; from < rows.length; from += Math.min(BLOCK, rows.length - from)) {
        blocks.add(Arrays.copyOf(block, findExceptions(rows, columns, from, block)));
      }
      IntArrays.accumulate(start);
      exceptions = new int[start[majority.length]];
      int[] next = start.clone();
      blocks.forEach(found -> place(found, next));
    }

    /** Lists the row and column of each exception in a block of items, and counts them by row. */
    private int findExceptions(int[] rows, int[] columns, int from, long[] block) {
      int to = from + Math.min(BLOCK, rows.length - from);
      int count = 0;
      for (int item = from; item < to; item++) {
        int row = rows[item];
        int column = columns[item];
        block[count] = (long) row << Integer.SIZE | column;
        count += -(column ^ majority[row]) >>> (Integer.SIZE - 1); // 1 if they differ; no branch
      }
      for (int k = 0; k < count; k++) {
        start[(int) (block[k] >>> Integer.SIZE) + 1]++;
      }
      return count;
    }

    private void place(long[] block, int[] next) {
      for (long exception : block) {
        exceptions[next[(int) (exception >>> Integer.SIZE)]++] = (int) exception;
      }
    }

    /** Boyer and Moore's majority vote, on a sample. */
    private static int[] majorities(int[] rows, int[] columns, int clusters) {
      int[] candidates = new int[clusters];
      int[] votes = new int[clusters];
      int step = Math.max(1, rows.length / SAMPLES_PER_CLUSTER / clusters);
      for (int item = rows.length - 1; item >= 0; item -= step) {
        int row = rows[item];
        if (votes[row] == 0) {
          candidates[row] = columns[item];
        }
        votes[row] += candidates[row] == columns[item] ? 1 : -1;
      }
      return candidates;
    }

    @Override
    public int fill(int cluster, int[] others, double[] shared) {
      int staying = first.size(cluster) - (start[cluster + 1] - start[cluster]);
      shared[majority[cluster]] = staying;
      others[0] = majority[cluster];
      int count = staying > 0 ? 1 : 0;
      for (int k = start[cluster]; k < start[cluster + 1]; k++) {
        others[count] = exceptions[k];
        count += shared[exceptions[k]]++ == 0 ? 1 : 0;
      }
      return count;
    }
  }
}
