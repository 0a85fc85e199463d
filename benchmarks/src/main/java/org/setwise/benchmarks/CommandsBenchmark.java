package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.analysis.ClusterStability;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.Dendrograms;
import org.setwise.analysis.DocumentSearch;
import org.setwise.analysis.ObjectOptions;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughClasses;
import org.setwise.analysis.RoughGranules;
import org.setwise.analysis.RoughQuery;
import org.setwise.analysis.RoughReduct;
import org.setwise.analysis.RowDistances;
import org.setwise.analysis.RowNeighbours;
import org.setwise.analysis.SearchOptions;
import org.setwise.analysis.TreeComparison;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.ClusteringReader;
import org.setwise.io.TreeReader;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.query.Query;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Choices;
import org.setwise.run.Run;
import org.setwise.search.NamedQuery;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Numbers;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;

/**
 * Each command from start to exit, on a small input, a usual one and ten times the usual. On the
 * last, the engine does the same job in this JVM, with nothing to read or write. One thread each.
 */
final class CommandsBenchmark implements Benchmark {
  private static final int SMALL = 100;
  private static final int START_UPS = 21;
  private static final int CLUSTERS = 20;
  private static final Run RUN = Run.single();

  /** An input of some size: the call's arguments, and the engine's part of the job. */
  private record Job(List<Object> call, Runnable engine) {}

  private interface Jobs {
    Job of(int size) throws Exception;
  }

  @Override
  public void run(Path data, Figures figures) throws Exception {
    startUp(figures);
    try (Scratch scratch = Scratch.create()) {
      Timer timer = new Timer(scratch, figures);
      rules(timer);
      multisets(timer);
      clusters(timer);
      roughSets(timer, AdultSample.raw(data));
      List<NamedQuery> query = NamedQuery.numbered(List.of("w1a w2b"));
      timer.time(
          "search --query=w1a,w2b",
          3000,
          CommandsBenchmark::documents,
          rows -> DocumentSearch.of(rows, SearchOptions.DEFAULTS, RUN).hits(query, RUN));
    }
  }

  /** The JVM that a small command is compared with. */
  static final class OneLine {
    private OneLine() {}

    public static void main(String[] arguments) {
      System.out.println("a line");
    }
  }

  private static void startUp(Figures figures) throws Exception {
    Path trees = Path.of(System.getProperty("setwise.root", ""), "examples", "karonski-palka.nwk");
    double[] command = new double[START_UPS];
    double[] bare = new double[START_UPS];
    for (int round = 0; round < START_UPS; round++) {
      command[round] = Launcher.run("1g", "compare-trees", trees).seconds();
      bare[round] = Launcher.run(ChildJvm.command("1g", OneLine.class)).seconds();
    }
    double ours = StatUtils.percentile(command, 50);
    double jvm = StatUtils.percentile(bare, 50);
    double goal = 2 * jvm + 0.2;
    figures.row(
        "a small `compare-trees`",
        Figures.time(ours),
        "a bare JVM " + Figures.time(jvm),
        "",
        "< " + Figures.time(goal),
        ours < goal);
  }

  private static void rules(Timer timer) throws Exception {
    IntFunction<Dataset> measurements = rows -> ClassifiedData.measurements(rows, rows + 1L);
    timer.time(
        "train",
        20_000,
        measurements,
        rows -> BoostedLearner.learn(rows, BoostOptions.DEFAULTS, RUN));
    RuleModel model = BoostedLearner.learn(measurements.apply(20_000), BoostOptions.DEFAULTS, RUN);
    Path file = timer.scratch.folder().resolve("model.json");
    ModelFile.write(model, file);
    timer.time(
        "`predict`, rows",
        new int[] {SMALL, 20_000, 200_000},
        size -> {
          Dataset rows = measurements.apply(size);
          return new Job(
              List.of("predict", file, timer.scratch.csv(rows)),
              () -> model.predict(rows.features(), RUN));
        });
  }

  private static void multisets(Timer timer) throws Exception {
    timer.time(
        "neighbours",
        2000,
        CommandsBenchmark::documents,
        rows -> RowNeighbours.run(rows, null, RowNeighbours.Options.DEFAULT, RUN));
    timer.time(
        "distances",
        200,
        CommandsBenchmark::documents,
        rows -> RowDistances.run(rows, ObjectOptions.DEFAULT, RUN).pairs());
  }

  private static void clusters(Timer timer) throws Exception {
    IntFunction<Dataset> points =
        rows -> Dataset.of(ClassifiedData.clouds(rows, 30, 10, 1).features());
    timer.time(
        "dendrograms",
        700,
        points,
        rows -> Dendrograms.run(rows, Dendrograms.Options.DEFAULTS, RUN).compare(RUN));
    timer.time(
        "stability --clusterer="
            + Choices.word(ClusterStability.Options.DEFAULTS.linkage())
            + " --clusters="
            + ClusterStability.Options.DEFAULTS.clusters(),
        200,
        points,
        rows -> ClusterStability.run(rows, ClusterStability.Options.DEFAULTS, RUN));
    timer.time(
        "`compare-trees`, trees of 200 leaves",
        new int[] {2, 20, 200},
        size -> {
          Path file = timer.scratch.newick(new SyntheticTrees(size).random(200, size));
          List<Named<Tree>> trees = TreeReader.read(file, RUN);
          return new Job(
              List.of("compare-trees", file),
              () -> TreeComparison.run(trees, ComparisonOptions.DEFAULTS, RUN));
        });
    timer.time(
        "`compare-clusterings`, rows",
        new int[] {SMALL, 500_000, 5_000_000},
        size -> {
          Path file =
              timer.scratch.csv(Dataset.of(Table.of(labels("found", size), labels("truth", size))));
          List<Named<Clustering>> read = ClusteringReader.read(file, RUN);
          return new Job(
              List.of("compare-clusterings", file),
              () -> ClusteringComparison.run(read, ComparisonOptions.DEFAULTS, RUN));
        });
  }

  private static void roughSets(Timer timer, Dataset adult) throws Exception {
    IntFunction<Dataset> drawn = rows -> AdultSample.draw(adult, rows);
    Query query = Query.parse("age=high");
    timer.time(
        "granules --class=income",
        2000,
        drawn,
        rows -> RoughGranules.run(rows, RoughGranules.Options.DEFAULTS, RUN));
    timer.time(
        "classes --class=income",
        4000,
        drawn,
        rows -> RoughClasses.run(rows, RoughClasses.Options.DEFAULTS, RUN));
    timer.time(
        "approximate",
        40_000,
        drawn,
        rows -> RoughApproximation.run(rows, RoughApproximation.Options.DEFAULTS, RUN));
    timer.time(
        "reduct", 15_000, drawn, rows -> RoughReduct.run(rows, ToleranceSettings.DEFAULT, RUN));
    timer.time(
        "query age=high --class=income",
        40_000,
        drawn,
        rows -> RoughQuery.run(rows, query, RoughQuery.Options.DEFAULTS, RUN));
  }

  private static Dataset documents(int rows) {
    return Dataset.of(ZipfDocuments.table(rows, rows));
  }

  private static NominalColumn labels(String name, int rows) {
    List<String> labels = IntStream.range(0, CLUSTERS).mapToObj(label -> "c" + label).toList();
    return new NominalColumn(
        name, labels, new Random(name.hashCode()).ints(rows, 0, CLUSTERS).toArray());
  }

  /** Times commands on files in one folder. */
  private record Timer(Scratch scratch, Figures figures) {
    /** A call whose second argument is a table. */
    void time(String call, int usual, IntFunction<Dataset> input, Function<Dataset, Object> engine)
        throws Exception {
      List<String> words = List.of(call.split(" "));
      time(
          "`" + words.get(0) + "`, rows",
          new int[] {SMALL, usual, 10 * usual},
          size -> {
            Dataset rows = input.apply(size);
            List<Object> arguments = new ArrayList<>(words);
            arguments.add(1, scratch.csv(rows));
            return new Job(arguments, () -> finish(engine.apply(rows)));
          });
    }

    void time(String name, int[] sizes, Jobs jobs) throws Exception {
      List<String> times = new ArrayList<>();
      double command = 0;
      double engine = 0;
      for (int size : sizes) {
        Job job = jobs.of(size);
        engine = Stopwatch.time(Executors.callable(job.engine(), job)).seconds();
        List<Object> call = new ArrayList<>(job.call());
        call.add("--threads=1");
        command = Launcher.run("4g", call.toArray()).seconds();
        times.add(Figures.time(command));
      }
      List<String> shown = Arrays.stream(sizes).mapToObj(Numbers::grouped).toList();
      figures.row(
          name + ": " + String.join(" / ", shown),
          String.join(" / ", times),
          "engine " + Figures.time(engine),
          Figures.times(command / engine),
          "≤ 2×",
          command <= 2 * engine);
    }

    /** A result table does its work as its rows are taken. */
    private static void finish(Object result) {
      if (result instanceof ResultTable table) {
        table.forEach(row -> Stopwatch.lastResult = row);
      }
    }
  }
}
