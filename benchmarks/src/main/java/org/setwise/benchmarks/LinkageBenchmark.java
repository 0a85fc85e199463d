package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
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

/** The linkages beside fastcluster's, scipy's and Weka's, on points around 20 centres. */
final class LinkageBenchmark implements Benchmark {
  private static final int COLUMNS = 50;
  private static final int FEW_COLUMNS = 5;
  private static final int CENTRES = 20;

  /** Those that fastcluster can also build without a matrix of distances. */
  private static final Set<Linkage> BY_VECTORS =
      Set.of(Linkage.SINGLE, Linkage.MEDIAN, Linkage.CENTROID, Linkage.WARD);

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Dataset small = points(2000, COLUMNS);
    Dendrograms.run(small, Dendrograms.Options.DEFAULTS, Run.single());
    againstPython(COLUMNS, figures);
    againstPython(FEW_COLUMNS, figures);
    if (BRIEF) {
      return;
    }
    againstWeka(small, figures);
    Dataset medium = points(6000, COLUMNS);
    twoThreads(
        "six linkages of 6,000 rows",
        run -> Dendrograms.run(medium, Dendrograms.Options.DEFAULTS, run).newick(),
        figures);
    twoThreads(
        "stability of 2,000 rows, 100 resamples",
        run -> ClusterStability.run(small, ClusterStability.Options.DEFAULTS, run).table(),
        figures);
  }

  private static void againstPython(int columns, Figures figures) throws Exception {
    Dataset points = points(10_000, columns);
    try (Scratch scratch = Scratch.create()) {
      Path csv = scratch.csv(points);
      Path merges = scratch.folder().resolve("merges.txt");
      for (Linkage linkage : Linkage.values()) {
        String name = Choices.word(linkage);
        String figure = name + " linkage, 10,000 rows by " + columns;
        Timed<Tree> ours = Stopwatch.time(() -> tree(points, linkage));
        for (String routine : routines(linkage)) {
          PeerScript.Output peer = PeerScript.run("linkages.py", routine, csv, name, merges);
          if (!peer.isMissing() && !isSame(ours.result(), merges)) {
            throw new IllegalStateException(figure + ": " + routine + " builds another tree");
          }
          figures.speedUp(figure, ours.seconds(), routine, peer.get("seconds"));
        }
      }
    }
  }

  private static List<String> routines(Linkage linkage) {
    List<String> routines = new ArrayList<>(List.of("fastcluster.linkage"));
    if (BY_VECTORS.contains(linkage)) {
      routines.add("fastcluster.linkage_vector");
    }
    if (!BRIEF) {
      routines.add("scipy.cluster.hierarchy.linkage");
    }
    return routines;
  }

  private static boolean isSame(Tree ours, Path merges) {
    return Rho2.compare(ours, TreeReader.read(merges, Run.single()).get(0).value()).distance() == 0;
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
    if (!one.result().rows().equals(two.result().rows())) {
      throw new IllegalStateException(job + ": the result depends on the threads");
    }
    figures.speedUp(job + ", two threads", two.seconds(), "one thread", one.seconds(), 1.6);
  }

  private static Tree tree(Dataset points, Linkage linkage) {
    Dendrograms.Options options = new Dendrograms.Options(List.of(linkage), RowDistance.DEFAULT, 0);
    return Dendrograms.run(points, options, Run.single()).trees().get(0).value();
  }

  private static Dataset points(int rows, int width) {
    Random random = new Random(rows);
    int[] centreOfRow = random.ints(rows, 0, CENTRES).toArray();
    List<NumericColumn> columns = new ArrayList<>();
    for (int column = 0; column < width; column++) {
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
