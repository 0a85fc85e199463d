package org.setwise.benchmarks;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.clique.DegeneracyBronKerboschCliqueFinder;
import org.jgrapht.graph.DefaultEdge;
import org.setwise.analysis.RoughReduct;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.internal.Numbers;
import org.setwise.options.Settings;
import org.setwise.rough.Approximation;
import org.setwise.rough.Approximator;
import org.setwise.rough.Granulation;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;

/**
 * Rough approximations beside our own pairwise scan, and maximal classes beside JGraphT. Our times
 * start from the table and include all indexing; the peers are given their arrays and their graph.
 */
final class RoughBenchmark implements Benchmark {
  private static final int RUNS = 9;

  private static final long HYPOTHYROID_CLASSES = 250_139;
  private static final Run ONE_THREAD = Run.single();

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Dataset adult = AdultSample.raw(data);
    approximations("50,000 rows drawn from adult", AdultSample.draw(adult, 50_000), 100, figures);
    approximations("raw adult", adult, 20, figures);
    classes(AdultSample.draw(adult, 20_000), figures);
    if (BRIEF) {
      return;
    }
    Dataset large = AdultSample.draw(adult, 500_000);
    try (Scratch scratch = Scratch.create()) {
      inHeap("500,000 rows", "2g", "approximate", scratch.csv(large), 2, figures);
    }
    Path hypothyroid = data.resolve("tables/hypothyroid.arff");
    inHeap("hypothyroid", "256m", "classes", hypothyroid, HYPOTHYROID_CLASSES, figures);

    twoThreads(AdultSample.draw(adult, 200_000), figures);
  }

  private static Granulation granulate(Dataset data) {
    return IncompleteTable.of(data.features(), ToleranceSettings.DEFAULT, ONE_THREAD)
        .granulate(ONE_THREAD);
  }

  private static void approximations(String name, Dataset data, double goal, Figures figures)
      throws Exception {
    NominalColumn classes = data.requireClasses();
    int count = classes.labels().size();
    Timed<List<Approximation>> ours =
        Stopwatch.median(
            RUNS,
            () ->
                Approximator.DEFAULT.ofClasses(
                    granulate(data), classes.codes(), count, ONE_THREAD));
    PairwiseScan scan = new PairwiseScan(data);
    Timed<List<BitSet>> peer = Stopwatch.time(() -> scan.uppers(classes.codes(), count));
    requireSame(ours.result().stream().map(Approximation::upper).toList(), peer.result());
    figures.speedUp(
        "SU approximations, " + name, ours.seconds(), "pairwise scan", peer.seconds(), goal);
  }

  private static void classes(Dataset data, Figures figures) throws Exception {
    Timed<List<int[]>> ours =
        Stopwatch.median(
            RUNS,
            () -> {
              List<int[]> listed = new ArrayList<>();
              MaximalClasses.of(
                      granulate(data), Settings.NONE.get(MaximalClasses.MAX_CLASSES), ONE_THREAD)
                  .forEach(ONE_THREAD, listed::add);
              return listed;
            });
    Graph<Integer, DefaultEdge> graph = new PairwiseScan(data).graph();
    Timed<List<Set<Integer>>> peer =
        Stopwatch.time(
            () -> {
              List<Set<Integer>> listed = new ArrayList<>();
              new DegeneracyBronKerboschCliqueFinder<>(graph).forEach(listed::add);
              return listed;
            });
    requireSame(
        ours.result().stream().map(rows -> IntStream.of(rows).boxed().toList()).collect(toSet()),
        peer.result().stream().map(rows -> rows.stream().sorted().toList()).collect(toSet()));
    figures.speedUp(
        Numbers.grouped(ours.result().size()) + " maximal classes, 20,000 rows drawn from adult",
        ours.seconds(),
        "JGraphT",
        peer.seconds(),
        40);
  }

  private static void inHeap(
      String name, String heap, String command, Path file, long lines, Figures figures)
      throws Exception {
    Timed<String> call = Launcher.run(heap, command, file);
    long written = call.result().lines().count() - 1;
    figures.row(
        "`" + command + "`, " + name + ", with -Xmx" + heap,
        Figures.time(call.seconds()),
        "",
        Numbers.grouped(written) + " lines",
        Numbers.grouped(lines) + " lines",
        written == lines);
  }

  private static void twoThreads(Dataset data, Figures figures) throws Exception {
    Timed<List<String>> one = Stopwatch.time(() -> reduct(data, 1));
    Timed<List<String>> two = Stopwatch.time(() -> reduct(data, 2));
    requireSame(two.result(), one.result());
    figures.speedUp(
        "reduct of 200,000 rows on two threads", two.seconds(), "one thread", one.seconds(), 1.6);
  }

  private static List<String> reduct(Dataset data, int threads) {
    return RoughReduct.run(data, ToleranceSettings.DEFAULT, Run.of(threads)).kept();
  }

  private static void requireSame(Object ours, Object theirs) {
    if (!Objects.equals(ours, theirs)) {
      throw new IllegalStateException("The two sides disagree, so their times mean nothing");
    }
  }
}
