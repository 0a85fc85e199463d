package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import org.setwise.analysis.ClusterStability;
import org.setwise.analysis.Dendrograms;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.clustering.Linkage;
import org.setwise.clustering.RowDistance;
import org.setwise.hypergraph.Rho2;
import org.setwise.hypergraph.Tree;
import org.setwise.io.TreeReader;
import org.setwise.options.Choices;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.clusterers.HierarchicalClusterer;
import weka.core.Instances;

/** The linkages beside scipy's and Weka's, on points in 50 dimensions around 20 centres. */
final class LinkageBenchmark implements Benchmark {
  private static final int COLUMNS = 50;
  private static final int CENTRES = 20;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Dataset small = points(2000);
    Dataset large = points(10_000);
    Dendrograms.run(small, Dendrograms.Options.DEFAULTS, Run.single());
    try (Scratch scratch = Scratch.create()) {
      againstScipy(large, scratch.csv(large), scratch.folder().resolve("merges.txt"), figures);
    }
    againstWeka(small, figures);
    Dataset medium = points(6000);
    twoThreads(
        "six linkages of 6,000 rows",
        run -> Dendrograms.run(medium, Dendrograms.Options.DEFAULTS, run).newick(),
        figures);
    twoThreads(
        "stability of 2,000 rows, 100 resamples",
        run -> ClusterStability.run(small, ClusterStability.Options.DEFAULTS, run).table(),
        figures);
  }

  private static void againstScipy(Dataset points, Path csv, Path out, Figures figures)
      throws Exception {
    double farthest = 0;
    for (Linkage linkage : Linkage.values()) {
      String name = Choices.word(linkage);
      Timed<Tree> ours = Stopwatch.time(() -> tree(points, linkage));
      double theirs =
          Objects.requireNonNull(PeerScript.run("scipy_linkage.py", csv, name, out).get("seconds"));
      figures.speedUp(name + " linkage, 10,000 rows by 50", ours.seconds(), "scipy", theirs, 2);
      Tree scipy = TreeReader.read(out, Run.single()).get(0).value();
      farthest = Math.max(farthest, Rho2.compare(ours.result(), scipy).distance());
    }
    figures.atMost("largest rho2 between those trees and scipy's", farthest, 0);
  }

  /** Weka has no median linkage, and its centroid and Ward linkages are other methods. */
  private static void againstWeka(Dataset points, Figures figures) throws Exception {
    Instances instances = WekaTables.instances(points.features(), "points");
    for (Linkage linkage : List.of(Linkage.SINGLE, Linkage.COMPLETE, Linkage.AVERAGE)) {
      HierarchicalClusterer weka = new HierarchicalClusterer();
      weka.setOptions(
          new String[] {"-N", "1", "-L", linkage.name(), "-A", "weka.core.EuclideanDistance -D"});
      double ours = Stopwatch.median(5, () -> tree(points, linkage)).seconds();
      Timed<?> theirs =
          Stopwatch.time(
              () -> {
                weka.buildClusterer(instances);
                return weka;
              });
      String figure = Choices.word(linkage) + " linkage, 2,000 rows by 50";
      figures.speedUp(figure, ours, "HierarchicalClusterer", theirs.seconds(), 50);
    }
  }

  private static void twoThreads(String job, Function<Run, ResultTable> work, Figures figures)
      throws Exception {
    Timed<ResultTable> one = Stopwatch.median(3, () -> work.apply(Run.single()));
    Timed<ResultTable> two = Stopwatch.median(3, () -> work.apply(Run.of(2)));
    if (!Objects.deepEquals(one.result().rows().toArray(), two.result().rows().toArray())) {
      throw new IllegalStateException(job + ": the result depends on the threads");
    }
    figures.speedUp(job + ", two threads", two.seconds(), "one thread", one.seconds(), 1.6);
  }

  private static Tree tree(Dataset points, Linkage linkage) {
    Dendrograms.Options options = new Dendrograms.Options(List.of(linkage), RowDistance.DEFAULT, 0);
    return Dendrograms.run(points, options, Run.single()).trees().get(0).value();
  }

  private static Dataset points(int rows) {
    Random random = new Random(rows);
    int[] centreOfRow = random.ints(rows, 0, CENTRES).toArray();
    List<NumericColumn> columns = new ArrayList<>();
    for (int column = 0; column < COLUMNS; column++) {
      double[] centres = random.doubles(CENTRES, -2, 2).toArray();
      double[] values = new double[rows];
      for (int row = 0; row < rows; row++) {
        values[row] = centres[centreOfRow[row]] + random.nextGaussian();
      }
      columns.add(NumericColumn.of("x" + column, values));
    }
    return Dataset.of(new Table(columns, rows));
  }
}
