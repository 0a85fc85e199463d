package org.setwise.hypergraph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The usual measures of how far two partitions agree. They count items and take no weights.
 *
 * @param rand the share of item pairs that both join or both part (Rand 1971)
 * @param adjustedRand the same less its chance value, scaled so that equal partitions get 1
 * @param nmi mutual information over the mean of the two entropies
 * @param variationOfInformation the two entropies less twice the mutual information, in nats
 */
public record PartitionAgreement(
    double rand, double adjustedRand, double nmi, double variationOfInformation) {

  /** The measures for two partitions of the same items. */
  public static PartitionAgreement of(Clustering first, Clustering second) {
    return of(ContingencyTable.of(first, second), Run.single());
  }

  /** The measures from the contingency table of two partitions. */
  public static PartitionAgreement of(ContingencyTable table, Run run) {
    if (!table.arePartitions()) {
      throw new InputException("Rand and NMI are for partitions, and these clusters overlap");
    }
    Cells cells = new Cells(table);
    table.forEachRow(ItemMeasure.COUNT, run, cells);
    long onlyFirst = joinedPairs(table.first) - cells.pairs;
    long onlySecond = joinedPairs(table.second) - cells.pairs;
    if (onlyFirst + onlySecond == 0) {
      return new PartitionAgreement(1, 1, 1, 0);
    }
    int items = table.first.items().size();
    double both = (double) cells.pairs;
    double neither = (double) (pairs(items) - cells.pairs - onlyFirst - onlySecond);
    double first = (double) onlyFirst;
    double second = (double) onlySecond;
    double scale = (both + first) * (first + neither) + (both + second) * (second + neither);
    double variation = cells.variation / items;
    return new PartitionAgreement(
        (both + neither) / (double) pairs(items),
        2 * (both * neither - first * second) / scale,
        cells.independent
            ? 0
            : Math.max(0, 1 - variation / (entropy(table.first) + entropy(table.second))),
        variation);
  }

  static long pairs(long items) {
    return items * (items - 1) / 2;
  }

  private static long joinedPairs(Clustering partition) {
    return IntStream.range(0, partition.clusterCount())
        .mapToLong(at -> pairs(partition.size(at)))
        .sum();
  }

  private static double entropy(Clustering partition) {
    double entropy = 0;
    for (int cluster = 0; cluster < partition.clusterCount(); cluster++) {
      double share = (double) partition.size(cluster) / partition.items().size();
      entropy -= share * Math.log(share);
    }
    return entropy;
  }

  /** Sums over the cells. No term of the variation is negative, so nothing cancels. */
  private static final class Cells implements ContingencyTable.RowVisitor {
    private final Clustering first;
    private final Clustering second;
    private final double[] logSizes;
    private long pairs;
    private double variation;

    /** Told from whole numbers, since the entropies differ from the variation by their rounding. */
    private boolean independent = true;

    Cells(ContingencyTable table) {
      first = table.first;
      second = table.second;
      logSizes = new double[table.second.clusterCount()];
      Arrays.setAll(logSizes, cluster -> Math.log(table.second.size(cluster)));
    }

    @Override
    public void visit(int cluster, int[] others, int count, double[] shared) {
      double logSize = Math.log(first.size(cluster));
      double row = 0;
      for (int k = 0; k < count; k++) {
        double cell = shared[others[k]];
        long whole = (long) cell;
        pairs += pairs(whole);
        independent &=
            whole * first.items().size() == (long) first.size(cluster) * second.size(others[k]);
        row += cell * (logSize + logSizes[others[k]] - (cell == 1 ? 0 : 2 * Math.log(cell)));
      }
      variation += row;
    }
  }
}
