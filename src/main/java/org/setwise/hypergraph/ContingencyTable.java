package org.setwise.hypergraph;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntLists;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The contingency table of two clusterings: how much each cluster of the first shares with each of
 * the second. Rows are made one at a time, and hold only the pairs that share something. One table
 * feeds {@link Rho1} and {@link PartitionAgreement}.
 */
public final class ContingencyTable {
  /** The most (item, cluster, cluster) triples that two covers may have. */
  public static final long MAX_TRIPLES = 100_000_000_000L;

  final KnownLabels known;
  final Clustering first;
  final Clustering second;

  private final @Nullable Rows counts;

  /** Makes a row in the form that a {@link RowVisitor} takes, and returns its count. */
  interface Rows {
    /** {@code shared} starts as zeros, and {@code others} has one place to spare. */
    int fill(int cluster, int[] others, double[] shared);
  }

  /** Takes a row: {@code shared[other]} is set for the first {@code count} of {@code others}. */
  interface RowVisitor {
    void visit(int cluster, int[] others, int count, double[] shared);
  }

  private ContingencyTable(KnownLabels known) {
    this.known = known;
    first = known.aligned().first();
    second = known.aligned().second();
    counts = arePartitions() ? PartitionCounts.of(first, second) : null;
  }

  /** The table of two clusterings of the same items, in any order. */
  public static ContingencyTable of(Clustering first, Clustering second) {
    return new ContingencyTable(new KnownLabels(first, second));
  }

  /** Whether neither clustering has an item in two clusters. */
  public boolean arePartitions() {
    return first.isPartition() && second.isPartition();
  }

  /** Visits the rows in order. Linear in the items for partitions, in the triples for covers. */
  void forEachRow(ItemMeasure measure, Run run, RowVisitor visitor) {
    int[] others = new int[second.clusterCount() + 1];
    double[] shared = new double[second.clusterCount()];
    Rows rows = measure.isCount() && counts != null ? counts : weighed(measure);
    for (int cluster = 0; cluster < first.clusterCount(); cluster++) {
      run.checkCancelled();
      int count = rows.fill(cluster, others, shared);
      visitor.visit(cluster, others, count, shared);
      for (int k = 0; k < count; k++) {
        shared[others[k]] = 0;
      }
    }
  }

  /** The rows of any two clusterings, made item by item. */
  private Rows weighed(ItemMeasure measure) {
    IntLists memberships = second.membersByCluster().transpose(second.items().size());
    long triples =
        IntStream.of(first.membersByCluster().values()).mapToLong(memberships::size).sum();
    if (triples > MAX_TRIPLES) {
      throw InputException.of(
          "the clusters overlap too much: counted item by item, %s pairs of clusters meet, and the limit is %s",
          Numbers.grouped(triples), Numbers.grouped(MAX_TRIPLES));
    }
    return (cluster, others, shared) -> weighRow(cluster, memberships, measure, others, shared);
  }

  private int weighRow(
      int cluster, IntLists memberships, ItemMeasure measure, int[] others, double[] shared) {
    IntLists members = first.membersByCluster();
    int count = 0;
    for (int k = members.start()[cluster]; k < members.start()[cluster + 1]; k++) {
      int item = members.values()[k];
      double weight = measure.weight(item);
      for (int m = memberships.start()[item];
          weight > 0 && m < memberships.start()[item + 1];
          m++) {
        int other = memberships.values()[m];
        others[count] = other;
        count += shared[other] == 0 ? 1 : 0;
        shared[other] += weight;
      }
    }
    return count;
  }
}
