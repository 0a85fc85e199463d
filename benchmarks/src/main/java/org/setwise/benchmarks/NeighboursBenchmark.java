package org.setwise.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.random.Well19937c;
import org.setwise.analysis.RowNeighbours;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.cli.contest.Contender;
import org.setwise.cli.contest.Fold;
import org.setwise.cli.contest.Score;
import org.setwise.multiset.MultisetOptions;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.classifiers.Classifier;
import weka.classifiers.lazy.IBk;
import weka.core.DistanceFunction;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.ManhattanDistance;
import weka.core.MultisetDistance;
import weka.core.neighboursearch.LinearNNSearch;

/** The neighbour index and the multiset distance beside Weka's linear search and Manhattan. */
final class NeighboursBenchmark implements Benchmark {
  private static final int K = 5;
  private static final int CALL_ROWS = 250;
  private static final int CALL_ROUNDS = 21;
  private static final String PEER = "LinearNNSearch, Manhattan";

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Fold r8 = words(data, "r8");
    Fold dense = dense();
    throughIbk("r8, all words", r8, 30, figures);
    throughIbk("webkb, all words", words(data, "webkb"), 30, figures);
    throughIbk("20,000 rows of 50 measurements", dense, 5, figures);
    tables(data, figures);

    Map<String, Instances> kinds = new LinkedHashMap<>();
    kinds.put("sparse (r8)", r8.train());
    kinds.put("50 measurements", dense.train());
    kinds.put(
        "19 measurements (segment)", ClassifiedData.arff(data.resolve("tables/segment.arff")));
    kinds.put(
        "8 measurements (diabetes)", ClassifiedData.arff(data.resolve("tables/diabetes.arff")));
    kinds.put("mixed (credit-g)", ClassifiedData.arff(data.resolve("tables/credit-g.arff")));
    // A new kind of data makes Java compile both functions again, so each is met once untimed.
    Figures unseen = new Figures(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    for (Figures shown : List.of(unseen, figures)) {
      for (Map.Entry<String, Instances> kind : kinds.entrySet()) {
        singleCalls(kind.getKey(), kind.getValue(), shown);
      }
    }
    allNeighbours(figures);
    ChildJvm million = ChildJvm.run("4g", Million.class);
    figures.row(
        "index 1,000,000 documents", million.output(), "", "", "in 4 GB", million.succeeded());
  }

  /** Indexes a million documents from their text, and prints the times. */
  public static final class Million {
    private static final int QUERIES = 200;

    private Million() {}

    public static void main(String[] arguments) throws Exception {
      Table stored = ZipfDocuments.table(1_000_000, 1);
      Table queries = ZipfDocuments.table(QUERIES, 2);
      Timed<NeighbourIndex> index =
          Stopwatch.time(() -> NeighbourIndex.of(stored, MultisetOptions.DEFAULT, Run.single()));
      Timed<Integer> asking = Stopwatch.time(() -> neighbours(index.result(), queries));
      System.out.println(
          Figures.time(index.seconds())
              + ", then "
              + Figures.time(asking.seconds() / QUERIES)
              + " a query");
    }
  }

  static int neighbours(NeighbourIndex index, Table queries) {
    return IntStream.range(0, queries.rows())
        .map(row -> index.nearest(queries.row(row), K).size())
        .sum();
  }

  /** Training and every test row are timed together, so the index is paid for. */
  private static void throughIbk(String name, Fold fold, double goal, Figures figures)
      throws Exception {
    Fold warmUp = new Fold(fold.train(), new Instances(fold.test(), 0, 50));
    Scores.of(NeighboursBenchmark::manhattanIbk, warmUp);
    Score theirs = Scores.of(NeighboursBenchmark::manhattanIbk, fold);
    Score ours = Scores.median(7, Contender::multisetNeighbours, fold);
    figures.speedUp("IBk on " + name, ours.seconds(), PEER, theirs.seconds(), goal);
    figures.lead("IBk's accuracy on " + name, ours.accuracy(), PEER, theirs.accuracy());
  }

  private static void tables(Path data, Figures figures) throws Exception {
    List<Instances> tables = ClassifiedData.tables(data.resolve("tables"));
    CrossValidation ours = CrossValidation.of(Contender::multisetNeighbours, tables, 1);
    CrossValidation theirs = CrossValidation.of(NeighboursBenchmark::manhattanIbk, tables, 1);
    ours.leadOnEach(tables, theirs, figures);
    figures.lead("IBk's mean accuracy on the tables", ours.accuracy(), PEER, theirs.accuracy(), 0);
  }

  private static Classifier manhattanIbk() throws Exception {
    LinearNNSearch search = new LinearNNSearch();
    search.setDistanceFunction(new ManhattanDistance());
    IBk classifier = new IBk(K);
    classifier.setNearestNeighbourSearchAlgorithm(search);
    return classifier;
  }

  private static void singleCalls(String name, Instances data, Figures figures) throws Exception {
    Instance[] rows = new Instances(data, 0, CALL_ROWS).toArray(Instance[]::new);
    List<DistanceFunction> functions = List.of(new MultisetDistance(), new ManhattanDistance());
    functions.forEach(function -> function.setInstances(data));
    double[] seconds =
        Stopwatch.inTurns(
            CALL_ROUNDS,
            () -> sumOfDistances(functions.get(0), rows),
            () -> sumOfDistances(functions.get(1), rows));
    double ours = seconds[0] / rows.length / rows.length;
    double theirs = seconds[1] / rows.length / rows.length;
    figures.speedUp("one distance call, " + name, ours, "ManhattanDistance", theirs, 1);
  }

  static double sumOfDistances(DistanceFunction function, Instance[] rows) {
    double sum = 0;
    for (Instance first : rows) {
      for (Instance second : rows) {
        sum += function.distance(first, second);
      }
    }
    return sum;
  }

  /** Every document's neighbours: one thread against two. */
  private static void allNeighbours(Figures figures) throws Exception {
    Dataset documents = Dataset.of(ZipfDocuments.table(20_000, 3));
    double one = Stopwatch.median(3, () -> allNeighbours(documents, 1)).seconds();
    double two = Stopwatch.median(3, () -> allNeighbours(documents, 2)).seconds();
    figures.speedUp("all neighbours of 20,000 documents, 2 threads", two, "1 thread", one, 1.6);
  }

  private static int allNeighbours(Dataset documents, int threads) {
    return RowNeighbours.run(documents, null, RowNeighbours.Options.DEFAULT, Run.of(threads))
        .rows()
        .size();
  }

  /** The counts of all the training set's words. */
  private static Fold words(Path data, String name) throws Exception {
    return ClassifiedData.text(data.resolve("text"), name).vectorised(0, true);
  }

  /** 50 Poisson columns around means of 1 to 6 that differ between four classes; few are zero. */
  private static Fold dense() {
    int stored = 20_000;
    int queries = 1000;
    Random random = new Random(1);
    Well19937c source = new Well19937c(1);
    int[] classes = random.ints(stored + queries, 0, 4).toArray();
    List<Column> columns = new ArrayList<>();
    for (int column = 0; column < 50; column++) {
      List<PoissonDistribution> counts =
          random
              .doubles(4, 1, 6)
              .mapToObj(mean -> new PoissonDistribution(source, mean, 1e-12, 1000))
              .toList();
      double[] cells = IntStream.of(classes).mapToDouble(at -> counts.get(at).sample()).toArray();
      columns.add(NumericColumn.of("x" + column, cells));
    }
    NominalColumn labels = new NominalColumn("class", List.of("a", "b", "c", "d"), classes);
    Instances all =
        WekaTables.instances(Dataset.of(new Table(columns, classes.length), labels), "counts");
    return ClassifiedData.split(all, stored);
  }
}
