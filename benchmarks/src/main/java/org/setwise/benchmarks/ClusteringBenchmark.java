package org.setwise.benchmarks;

import elki.data.Cluster;
import elki.data.model.Model;
import elki.database.ids.ArrayModifiableDBIDs;
import elki.database.ids.DBIDUtil;
import elki.evaluation.clustering.ClusterContingencyTable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.PartitionAgreement;
import org.setwise.hypergraph.Rho1;
import org.setwise.internal.Numbers;

/** rho1 beside a scipy.sparse contingency table, and its companions beside ELKI's. */
final class ClusteringBenchmark implements Benchmark {
  private static final int ITEMS = 10_000_000;
  private static final double TOLERANCE = 1e-9;

  private final Random random = new Random(1977);

  @Override
  public void run(Path data, Figures figures) throws Exception {
    for (int clusters : new int[] {100, 10_000}) {
      int[] first = random.ints(ITEMS, 0, clusters).toArray();
      String name = "rho1, ten million items in " + Numbers.grouped(clusters) + " clusters, ";
      besideScipy(name + "a fifth moved", first, moved(first, clusters, 0.2), figures);
      besideScipy(name + "unrelated", first, moved(first, clusters, 1), figures);
    }
    besideElki(figures);
  }

  private int[] moved(int[] labels, int clusters, double share) {
    return Arrays.stream(labels)
        .map(label -> random.nextDouble() < share ? random.nextInt(clusters) : label)
        .toArray();
  }

  /** Both sides start from two arrays of labels and end with the distance. */
  private static void besideScipy(String name, int[] first, int[] second, Figures figures)
      throws Exception {
    Timed<Double> ours = Stopwatch.median(11, () -> Rho1.distance(first, second));
    PeerScript.Output scipy =
        PeerScript.runOn(
            "scipy_rho1.py", IntStream.concat(IntStream.of(first), IntStream.of(second)), 3);
    scipy.requireSame("distance", ours.result());
    figures.speedUp(name, ours.seconds(), "scipy", scipy.get("seconds"), 5);
  }

  private void besideElki(Figures figures) {
    double worst = 0;
    for (int round = 0; round < 200; round++) {
      int clusters = 2 + random.nextInt(8);
      int[] labels = random.ints(30 + random.nextInt(300), 0, clusters).toArray();
      Clustering first = Clustering.ofLabels(labels);
      Clustering second = Clustering.ofLabels(moved(labels, clusters + 2, random.nextDouble()));
      PartitionAgreement ours = PartitionAgreement.of(first, second);
      ClusterContingencyTable elki =
          new ClusterContingencyTable(false, false, forElki(first), forElki(second));
      double[] differences = {
        ours.rand() - elki.getPaircount().randIndex(),
        ours.adjustedRand() - elki.getPaircount().adjustedRandIndex(),
        ours.nmi() - elki.getEntropy().arithmeticNMI(),
        ours.variationOfInformation() - elki.getEntropy().variationOfInformation()
      };
      worst = Arrays.stream(differences).map(Math::abs).reduce(worst, Math::max);
    }
    figures.atMost(
        "Rand, adjusted Rand, NMI and VI in 200 small cases: largest difference from ELKI",
        worst,
        TOLERANCE);
  }

  private static elki.data.Clustering<Model> forElki(Clustering clustering) {
    elki.data.Clustering<Model> converted = new elki.data.Clustering<>();
    for (int cluster = 0; cluster < clustering.clusterCount(); cluster++) {
      ArrayModifiableDBIDs ids = DBIDUtil.newArray();
      for (int item : clustering.members(cluster)) {
        ids.add(DBIDUtil.importInteger(item));
      }
      converted.addToplevelCluster(new Cluster<>(ids));
    }
    return converted;
  }
}
