package org.setwise.clustering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Matches;
import org.setwise.hypergraph.Rho1;
import org.setwise.internal.BitSets;
import org.setwise.internal.Heap;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.Run;

/**
 * Hennig's cluster-wise stability. A resample draws n rows with replacement and keeps each drawn
 * row once. It is clustered afresh, and each original cluster, cut down to the drawn rows, gets its
 * best Jaccard similarity {@code |A and B| / |A or B|} with a new cluster: one minus the
 * Marczewski-Steinhaus distance of its match. As in {@code clusterboot} of R's fpc, a cluster of
 * which no row was drawn gets 0.
 */
public record Bootstrap(int resamples, long seed) {
  public static final Option<Integer> RESAMPLES =
      Option.of("resamples", ValueType.INTEGER, "Resamples")
          .between(1, 100_000)
          .means("How often the rows are drawn and clustered again.")
          .byDefault(100);
  public static final Option<Long> SEED =
      Option.of("seed", ValueType.LONG, "Seed")
          .means("Fixes the resamples, whatever the number of threads.")
          .byDefault(1L);

  public static final Bootstrap DEFAULTS = of(Settings.NONE);

  public Bootstrap {
    RESAMPLES.check(resamples);
  }

  public static Bootstrap of(Settings settings) {
    return new Bootstrap(settings.get(RESAMPLES), settings.get(SEED));
  }

  /**
   * The stability of each cluster that has rows.
   *
   * @param labels what the clusterer makes of all the rows
   */
  public List<Stability> test(int[] labels, Clusterer clusterer, Run run) {
    int clusters = Arrays.stream(labels).max().orElse(-1) + 1;
    Heap.require(
        2.0 * Double.BYTES * clusters * resamples,
        "testing " + clusters + " clusters",
        "use fewer resamples");
    int size = labels.length;
    long[] seeds = new SplittableRandom(seed).longs(resamples).toArray();
    IntFunction<double[]> testing =
        resample -> {
          IntStream drawn = new SplittableRandom(seeds[resample]).ints(size, 0, size);
          int[] rows = BitSets.of(drawn.toArray()).stream().toArray();
          int[] before = Arrays.stream(rows).map(row -> labels[row]).toArray();
          return similarities(before, clusterer.cluster(rows, run.inner()), clusters);
        };
    List<double[]> jaccards = run.map("resampling", clusters > 0 ? resamples : 0, testing);
    return byCluster(Clustering.ofLabels(labels), jaccards);
  }

  /** A row that is noise counts as a singleton. */
  private static double[] similarities(int[] before, int[] after, int clusters) {
    Clustering original = Clustering.ofLabels(before);
    Clustering found = Clustering.ofLabels(after);
    Matches matches = Rho1.compare(original, found).forward();
    double[] jaccards = new double[clusters];
    for (int match = 0; match < matches.count(); match++) {
      String label = original.label(matches.edge(match));
      if (!label.isEmpty()) {
        jaccards[Integer.parseInt(label)] = 1 - matches.distance(match);
      }
    }
    return jaccards;
  }

  private static List<Stability> byCluster(Clustering original, List<double[]> jaccards) {
    List<Stability> stabilities = new ArrayList<>();
    for (int at = 0; at < original.clusterCount() - original.unassignedCount(); at++) {
      int cluster = Integer.parseInt(original.label(at));
      double[] tested = jaccards.stream().mapToDouble(resample -> resample[cluster]).toArray();
      stabilities.add(new Stability(cluster, original.size(at), tested));
    }
    return stabilities;
  }
}
