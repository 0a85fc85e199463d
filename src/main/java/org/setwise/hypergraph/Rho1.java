package org.setwise.hypergraph;

import java.util.Arrays;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/**
 * The distance between two clusterings of the same items, equation (3) of the paper:
 *
 * <pre>
 * rho1 = (max over A of min over B of sigma(A, B) + max over B of min over A of sigma(A, B)) / 2
 * </pre>
 *
 * <p>Each cluster finds its nearest on the other side; rho1 averages the worst case of the two
 * directions. It is a metric from 0 to 1, and clusters may overlap. For example {1,2,3},{4} and
 * {1,2},{3,4} are 1/2 apart. Of equally near clusters the first is reported. Where labels are
 * unknown, the clusters are those of {@link KnownLabels}.
 */
public final class Rho1 {
  private Rho1() {}

  /** The distance between two arrays of labels, read as by {@link Clustering#ofLabels(int...)}. */
  public static double distance(int[] first, int[] second) {
    return compare(Clustering.viewOf(first), Clustering.viewOf(second)).distance();
  }

  /** Compares two clusterings, counting every item once. */
  public static Comparison compare(Clustering first, Clustering second) {
    return compare(first, second, ItemMeasure.COUNT, Run.single());
  }

  /** Compares two clusterings. Weights follow the first clustering's order of items. */
  public static Comparison compare(
      Clustering first, Clustering second, ItemMeasure measure, Run run) {
    return of(ContingencyTable.of(first, second), measure, run);
  }

  /** Compares the two clusterings of a contingency table. */
  public static Comparison of(ContingencyTable table, ItemMeasure weights, Run run) {
    ItemMeasure measure = table.known.restrict(weights);
    Nearest forward = new Nearest(measure.ofClusters(table.first));
    Nearest backward = new Nearest(measure.ofClusters(table.second));
    table.forEachRow(
        measure,
        run,
        (cluster, others, count, shared) -> {
          double size = forward.measures[cluster];
          for (int k = 0; k < count; k++) {
            int other = others[k];
            double sigma = ItemMeasure.sigma(size, backward.measures[other], shared[other]);
            forward.offer(cluster, other, sigma);
            backward.offer(other, cluster, sigma);
          }
        });
    Matches there = forward.matches(backward);
    Matches back = backward.matches(forward);
    return new Comparison((there.worst() + back.worst()) / 2, there, back);
  }

  /** The nearest cluster found so far for each cluster of one side. */
  private static final class Nearest {
    final double[] measures;
    private final int[] partners;
    private final double[] distances;

    Nearest(double[] measures) {
      this.measures = measures;
      partners = new int[measures.length];
      distances = new double[measures.length];
      Arrays.fill(distances, 1);
    }

    void offer(int cluster, int other, double sigma) {
      if (sigma <= distances[cluster]
          && (sigma < distances[cluster] || other < partners[cluster])) {
        distances[cluster] = sigma;
        partners[cluster] = other;
      }
    }

    /** Clusters of measure 0 are at distance 0 from each other without sharing an item. */
    Matches matches(Nearest otherSide) {
      int weightless =
          IntArrays.firstWhere(otherSide.measures.length, at -> otherSide.measures[at] == 0);
      int[] clusters = new int[measures.length];
      for (int cluster = 0; cluster < clusters.length; cluster++) {
        clusters[cluster] = cluster;
        if (measures[cluster] == 0 && weightless >= 0) {
          offer(cluster, weightless, 0);
        }
      }
      return new Matches(clusters, partners, distances, measures);
    }
  }
}
