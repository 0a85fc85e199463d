package org.setwise.hypergraph;

import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Numbers;

/**
 * The contingency table of two clusterings: how much each cluster of the first shares with each of
 * the second. Rows are made one at a time, and hold only the pairs that share something. One table
 * feeds {@link Rho1} and {@link PartitionAgreement}.
 */
public final class Overlaps {
  /** The most (item, cluster, cluster) triples that two covers may have. */
  public static final long MAX_TRIPLES = 100_000_000_000L;

  /** A table up to this size stays in the processor's cache, where counting beats sorting. */
  private static final int MAX_DENSE_CELLS = 1 << 21;

  private static final int[] NONE = {};

  final Clustering first;
  final Clustering second;

  // Two partitions have one of these: every cell, or the second's labels sorted by the first's.
  private final int[] cells;
  private final int[] sortedLabels;

  /** Takes a row: {@code shared[other]} is set for the first {@code count} of {@code others}. */
  interface RowVisitor {
    void visit(int cluster, int[] others, int count, double[] shared);
  }

  private Overlaps(Clustering first, Clustering second) {
    this.first = first;
    this.second = second;
    long size = (long) first.clusterCount() * second.clusterCount();
    boolean dense = size <= Math.min(MAX_DENSE_CELLS, first.items().size());
    cells = arePartitions() && dense ? countCells() : NONE;
    sortedLabels = arePartitions() && !dense ? sortLabels() : NONE;
  }

  /** The table of two clusterings of the same items, in any order. */
  public static Overlaps of(Clustering first, Clustering second) {
    return new Overlaps(first, Alignment.onItemsOf(first, second));
  }

  /** Whether neither clustering has an item in two clusters. */
  public boolean arePartitions() {
    return first.isPartition() && second.isPartition();
  }

  private int[] countCells() {
    int[] rows = first.clusterOfItems();
    int[] columns = second.clusterOfItems();
    int width = second.clusterCount();
    int[] counts = new int[first.clusterCount() * width];
    for (int item = 0; item < rows.length; item++) {
      counts[rows[item] * width + columns[item]]++;
    }
    return counts;
  }

  private int[] sortLabels() {
    int[] rows = first.clusterOfItems();
    int[] columns = second.clusterOfItems();
    int[] next = new int[first.clusterCount()];
    for (int cluster = 1; cluster < next.length; cluster++) {
      next[cluster] = next[cluster - 1] + first.size(cluster - 1);
    }
    int[] sorted = new int[rows.length];
    for (int item = 0; item < rows.length; item++) {
      sorted[next[rows[item]]++] = columns[item];
    }
    return sorted;
  }

  /** Visits the rows in order. Linear in the items for partitions, in the triples for covers. */
  void forEachRow(Measure measure, Run run, RowVisitor visitor) {
    int[] others = new int[second.clusterCount() + 1];
    double[] shared = new double[second.clusterCount()];
    Groups memberships = measure.isCount() && arePartitions() ? null : secondMemberships();
    int from = 0;
    for (int cluster = 0; cluster < first.clusterCount(); cluster++) {
      run.checkCancelled();
      int count;
      if (memberships != null) {
        count = weighRow(cluster, memberships, measure, others, shared);
      } else if (cells.length > 0) {
        count = copyRow(cluster, others, shared);
      } else {
        count = countRow(from, from + first.size(cluster), others, shared);
        from += first.size(cluster);
      }
      visitor.visit(cluster, others, count, shared);
      for (int k = 0; k < count; k++) {
        shared[others[k]] = 0;
      }
    }
  }

  private Groups secondMemberships() {
    Groups memberships = second.membersByCluster().transpose(second.items().size());
    long triples = 0;
    for (int item : first.membersByCluster().values) {
      triples += memberships.size(item);
    }
    if (triples > MAX_TRIPLES) {
      throw new InputException(
          "the clusters overlap too much: counted item by item, "
              + Numbers.grouped(triples)
              + " pairs of clusters meet, and the limit is "
              + Numbers.grouped(MAX_TRIPLES));
    }
    return memberships;
  }

  private int copyRow(int cluster, int[] others, double[] shared) {
    int count = 0;
    for (int other = 0; other < shared.length; other++) {
      shared[other] = cells[cluster * shared.length + other];
      others[count] = other;
      count += shared[other] > 0 ? 1 : 0;
    }
    return count;
  }

  private int countRow(int from, int to, int[] others, double[] shared) {
    int count = 0;
    for (int k = from; k < to; k++) {
      int other = sortedLabels[k];
      others[count] = other;
      count += shared[other]++ == 0 ? 1 : 0;
    }
    return count;
  }

  private int weighRow(
      int cluster, Groups memberships, Measure measure, int[] others, double[] shared) {
    Groups members = first.membersByCluster();
    int count = 0;
    for (int k = members.start[cluster]; k < members.start[cluster + 1]; k++) {
      int item = members.values[k];
      double weight = measure.weight(item);
      for (int m = memberships.start[item]; weight > 0 && m < memberships.start[item + 1]; m++) {
        int other = memberships.values[m];
        others[count] = other;
        count += shared[other] == 0 ? 1 : 0;
        shared[other] += weight;
      }
    }
    return count;
  }
}
