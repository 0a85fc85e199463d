package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.RulePrediction;
import org.setwise.analysis.SearchOptions;
import org.setwise.analysis.TreeComparison;
import org.setwise.io.ClusteringReader;
import org.setwise.io.CsvTableReader;
import org.setwise.io.TreeReader;
import org.setwise.options.Choices;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.query.Query;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Run;
import org.setwise.search.NamedQuery;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;

/**
 * Each command's job from a file to CSV, on one thread: through the Java API in this JVM, and
 * through the launcher from start to exit.
 */
final class CommandsBenchmark implements Benchmark {
  private static final int START_UPS = 21;
  private static final Run RUN = Run.single();

  @Override
  public void run(Path data, Figures figures) throws Exception {
    startUp(figures);
    try (Scratch scratch = Scratch.create()) {
      Timer timer = new Timer(scratch, new Grid(figures));
      rules(timer);
      multisets(timer);
      clusters(timer);
      comparisons(timer);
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
    Path trees = Launcher.ROOT.resolve("examples/karonski-palka.nwk");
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
        rows -> RuleLearning.run(rows, RuleLearning.Options.DEFAULTS, RUN).table());
    RuleModel model = BoostedLearner.learn(measurements.apply(20_000), BoostOptions.DEFAULTS, RUN);
    Path file = timer.scratch.folder().resolve("model.json");
    ModelFile.write(model, file);
    timer.time(
        List.of("predict", file, Timer.DATA),
        20_000,
        measurements,
        rows -> RulePrediction.run(model, rows, RulePrediction.Options.DEFAULTS, RUN));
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
    timer.time(
        "dendrograms",
        700,
        ClassifiedData::points,
        rows ->
            Objects.requireNonNull(
                    Dendrograms.run(rows, Dendrograms.Options.DEFAULTS, RUN).compare(RUN))
                .distances());
    timer.time(
        "stability --clusterer="
            + Choices.word(ClusterStability.Options.DEFAULTS.linkage())
            + " --clusters="
            + ClusterStability.Options.DEFAULTS.clusters(),
        200,
        ClassifiedData::points,
        rows -> ClusterStability.run(rows, ClusterStability.Options.DEFAULTS, RUN).table());
  }

  private static void comparisons(Timer timer) throws Exception {
    timer.grid.time(
        "`compare-trees`",
        "trees of 200 leaves",
        new int[] {2, 20, 200},
        size -> {
          Path file = timer.scratch.newick(new SyntheticTrees(size).random(200, size));
          return timer.job(
              List.of("compare-trees", file),
              () -> TreeReader.read(file, RUN),
              trees -> TreeComparison.run(trees, ComparisonOptions.DEFAULTS, RUN).distances());
        });
    timer.grid.time(
        "`compare-clusterings`",
        500_000,
        size -> {
          Path file = timer.scratch.csv(ClassifiedData.clusterings(size));
          return timer.job(
              List.of("compare-clusterings", file),
              () -> ClusteringReader.read(file, RUN),
              read -> ClusteringComparison.run(read, ComparisonOptions.DEFAULTS, RUN).distances());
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
        rows -> RoughApproximation.run(rows, RoughApproximation.Options.DEFAULTS, RUN).classes());
    timer.time(
        "reduct",
        15_000,
        drawn,
        rows -> RoughReduct.run(rows, ToleranceSettings.DEFAULT, RUN).table());
    timer.time(
        "query age=high --class=income",
        40_000,
        drawn,
        rows -> RoughQuery.run(rows, query, RoughQuery.Options.DEFAULTS, RUN));
  }

  private static Dataset documents(int rows) {
    return Dataset.of(ZipfDocuments.table(rows, rows));
  }

  /** Times jobs on files in one folder. */
  private record Timer(Scratch scratch, Grid grid) {
    /** Stands for the table's file in a call. */
    static final String DATA = "DATA";

    private static final String RESULT = "result.csv";

    /** A call whose first argument is a table. */
    void time(
        String call, int usual, IntFunction<Dataset> input, Function<Dataset, ResultTable> engine)
        throws Exception {
      List<Object> words = new ArrayList<>(List.of(call.split(" ")));
      words.add(1, DATA);
      time(words, usual, input, engine);
    }

    void time(
        List<Object> call,
        int usual,
        IntFunction<Dataset> input,
        Function<Dataset, ResultTable> engine)
        throws Exception {
      grid.time(
          "`" + call.get(0) + "`",
          usual,
          size -> {
            Dataset rows = input.apply(size);
            Path file = scratch.csv(rows);
            NominalColumn classes = rows.classes();
            Roles roles = new Roles(classes == null ? null : classes.name(), null, List.of());
            return job(
                call.stream().map(word -> word.equals(DATA) ? file : word).toList(),
                () -> roles.apply(CsvTableReader.read(file, RUN), false, RUN),
                engine);
          });
    }

    <T> Grid.Job job(List<Object> call, Supplier<T> reader, Function<T, ResultTable> engine) {
      T input = reader.get();
      Object[] words =
          Stream.concat(
                  call.stream(),
                  Stream.of("--threads=1", "--out=" + scratch.folder().resolve(RESULT)))
              .toArray();
      // A result table does its work as its rows are taken.
      Runnable alone =
          () -> engine.apply(input).source().writeTo(row -> Stopwatch.lastResult = row);
      return new Grid.Job(
          Executors.callable(alone),
          List.of(
              Map.entry("Java API", () -> scratch.csv(RESULT, engine.apply(reader.get()))),
              Map.entry("command", () -> Launcher.run("4g", words))));
    }
  }
}
