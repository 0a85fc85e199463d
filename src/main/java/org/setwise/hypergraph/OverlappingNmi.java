package org.setwise.hypergraph;

import java.util.stream.IntStream;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/**
 * Normalised mutual information for covers, in the form of McDaid, Greene and Hurley (2011). Each
 * cluster is a yes-or-no variable, explained by the one cluster of the other side that leaves the
 * least entropy. What is explained, averaged over the two directions, is divided by the larger
 * total entropy.
 */
public final class OverlappingNmi {
  private final int items;

  private OverlappingNmi(int items) {
    this.items = items;
  }

  /** The measure for two clusterings of the same items: 1 when equal, 0 when unrelated. */
  public static double of(Clustering first, Clustering second, Run run) {
    Alignment<Clustering> known = new KnownLabels(first, second).aligned();
    OverlappingNmi measure = new OverlappingNmi(known.first().items().size());
    double explained =
        measure.explained(ContingencyTable.of(known.first(), known.second()), run)
            + measure.explained(ContingencyTable.of(known.second(), known.first()), run);
    double larger = Math.max(measure.entropy(known.first()), measure.entropy(known.second()));
    return larger == 0 ? 1 : explained / (2 * larger);
  }

  private double entropy(Clustering clustering) {
    double entropy = 0;
    for (int cluster = 0; cluster < clustering.clusterCount(); cluster++) {
      entropy += entropy(clustering.size(cluster));
    }
    return entropy;
  }

  private double entropy(int size) {
    return term(size) + term(items - size);
  }

  /**
   * The entropy of the first's clusters that the second's explain. A disjoint cluster can explain
   * only if the two hold more than half the items, so only the largest are tried.
   */
  private double explained(ContingencyTable table, Run run) {
    Clustering second = table.second;
    int[] bySize = IntArrays.sortedBy(IntStream.range(0, second.clusterCount()), second::size);
    double[] explained = new double[table.first.clusterCount()];
    table.forEachRow(
        ItemMeasure.COUNT,
        run,
        (cluster, others, count, shared) -> {
          int size = table.first.size(cluster);
          double least = entropy(size);
          for (int k = 0; k < count; k++) {
            least = Math.min(least, given(size, second.size(others[k]), (int) shared[others[k]]));
          }
          for (int k = bySize.length - 1; k >= 0; k--) {
            int other = bySize[k];
            if (2L * size + 2L * second.size(other) < items) {
              break;
            }
            least = Math.min(least, given(size, second.size(other), (int) shared[other]));
          }
          explained[cluster] = entropy(size) - least;
        });
    return DoubleArrays.sum(explained);
  }

  /** A cluster's entropy given another that is neither independent nor nearer its complement. */
  private double given(int size, int otherSize, int shared) {
    double agreeing = term(shared) + term(items - size - (otherSize - shared));
    double differing = term(size - shared) + term(otherSize - shared);
    boolean independent = (long) shared * items == (long) size * otherSize;
    return agreeing >= differing && !independent
        ? agreeing + differing - entropy(otherSize)
        : entropy(size);
  }

  private double term(int count) {
    return count == 0 ? 0 : -count * Math.log((double) count / items);
  }
}
