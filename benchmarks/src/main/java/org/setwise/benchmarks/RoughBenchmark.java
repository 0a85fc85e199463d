package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.clique.DegeneracyBronKerboschCliqueFinder;
import org.jgrapht.graph.DefaultEdge;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughReduct;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.cli.Setwise;
import org.setwise.io.OutputFile;
import org.setwise.io.ResultWriter;
import org.setwise.rough.Approximation;
import org.setwise.rough.Approximator;
import org.setwise.rough.Granulation;
import org.setwise.rough.IncompleteTable;
import org.setwise.rough.MaximalClasses;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Numbers;
import org.setwise.table.ResultTable;
import org.setwise.weka.WekaTables;
import weka.attributeSelection.RoughDependencySubsetEval;
import weka.core.Instances;

/**
 * Rough approximations beside a pairwise scan, and maximal classes beside JGraphT. Our times start
 * from the table and include all indexing; the peers are given their arrays and their graph.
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
    Dataset large = AdultSample.draw(adult, 500_000);
    Path folder = Files.createTempDirectory("setwise-rough");
    Path file = folder.resolve("large.csv");
    Path result = folder.resolve("result.csv");
    try {
      write(large, file);
      heaps(file, data.resolve("tables/hypothyroid.arff"), result, figures);
      hosts(large, file, figures);
      Dataset medium = AdultSample.draw(adult, 200_000);
      write(medium, file);
      longJob(medium, file, figures);
    } finally {
      for (Path made : List.of(file, result, folder)) {
        Files.deleteIfExists(made);
      }
    }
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
              MaximalClasses.of(granulate(data), MaximalClasses.DEFAULT_BUDGET, ONE_THREAD)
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

  private static void heaps(Path large, Path hypothyroid, Path result, Figures figures)
      throws Exception {
    inHeap("`approximate`, 500,000 rows", "2g", "approximate", large, result, 2, figures);
    inHeap(
        "`classes`, hypothyroid",
        "256m",
        "classes",
        hypothyroid,
        result,
        HYPOTHYROID_CLASSES,
        figures);
  }

  private static void inHeap(
      String name, String heap, String command, Path in, Path out, long lines, Figures figures)
      throws IOException, InterruptedException {
    Files.deleteIfExists(out);
    long start = System.nanoTime();
    ChildJvm child =
        ChildJvm.run(heap, Setwise.class, command, in.toString(), "--format=csv", "--out=" + out);
    double seconds = (double) (System.nanoTime() - start) / 1e9;
    long written = 0;
    if (child.succeeded()) {
      try (Stream<String> text = Files.lines(out, UTF_8)) {
        written = text.count() - 1;
      }
    }
    figures.row(
        name + ", in a new JVM with -Xmx" + heap,
        Figures.time(seconds),
        "",
        Numbers.grouped(written) + " lines",
        Numbers.grouped(lines) + " lines",
        written == lines);
  }

  /** The hosts beside the engine, on one thread. */
  private static void hosts(Dataset data, Path file, Figures figures) throws Exception {
    double engine =
        Stopwatch.median(
                3,
                () -> RoughApproximation.run(data, RoughApproximation.Options.DEFAULTS, ONE_THREAD))
            .seconds();
    overhead(
        "`approximate`, 500,000 rows",
        Stopwatch.median(3, () -> call("approximate", file)),
        engine,
        figures);
    Instances instances = WekaTables.instances(data, "adult");
    Timed<RoughDependencySubsetEval> weka =
        Stopwatch.median(
            3,
            () -> {
              RoughDependencySubsetEval evaluator = new RoughDependencySubsetEval();
              evaluator.buildEvaluator(instances);
              return evaluator;
            });
    overhead("building Weka's evaluator, 500,000 rows", weka, engine, figures);
  }

  private static void longJob(Dataset data, Path file, Figures figures) throws Exception {

    Timed<List<String>> one = Stopwatch.time(() -> reduct(data, 1));
    overhead(
        "`reduct`, 200,000 rows",
        Stopwatch.time(() -> call("reduct", file)),
        one.seconds(),
        figures);
    Timed<List<String>> two = Stopwatch.time(() -> reduct(data, 2));
    requireSame(two.result(), one.result());
    figures.speedUp(
        "reduct of 200,000 rows on two threads", two.seconds(), "one thread", one.seconds(), 1.6);
  }

  private static List<String> reduct(Dataset data, int threads) {
    return RoughReduct.run(data, ToleranceSettings.DEFAULT, Run.of(threads)).kept();
  }

  private static void overhead(String host, Timed<?> timed, double engine, Figures figures) {
    double ratio = timed.seconds() / engine;
    figures.row(
        host + ", reading included",
        Figures.time(timed.seconds()),
        "engine " + Figures.time(engine),
        Figures.times(ratio),
        "≤ 2×",
        ratio <= 2);
  }

  private static String call(String command, Path file) {
    Writer out = new StringWriter();
    if (Setwise.run(new String[] {command, file.toString(), "--threads=1"}, out, out) != 0) {
      throw new IllegalStateException(out.toString());
    }
    return out.toString();
  }

  private static void write(Dataset data, Path file) {
    List<Column> columns = new ArrayList<>(data.features().columns());
    columns.add(data.requireClasses());
    ResultTable table = ResultTable.of(data.features().withColumns(columns));
    OutputFile.write(file, out -> ResultWriter.write(table, ResultWriter.Format.CSV, out));
  }

  private static void requireSame(Object ours, Object theirs) {
    if (!Objects.equals(ours, theirs)) {
      throw new IllegalStateException("The two sides disagree, so their times mean nothing");
    }
  }
}
