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
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.random.Well19937c;
import org.setwise.analysis.RowNeighbours;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.cli.contest.Fold;
import org.setwise.multiset.MultisetOptions;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.classifiers.lazy.IBk;
import weka.core.DistanceFunction;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.ManhattanDistance;
import weka.core.MultisetDistance;
import weka.core.neighboursearch.LinearNNSearch;
import weka.core.neighboursearch.MultisetSearch;
import weka.core.neighboursearch.NearestNeighbourSearch;

/** The neighbour index and the multiset distance beside Weka's linear search and Manhattan. */
final class NeighboursBenchmark implements Benchmark {
  private static final int K = 5;
  private static final int FOLDS = 10;
  private static final int CALL_ROWS = 250;
  private static final int CALL_ROUNDS = 21;
  private static final String PEER = "LinearNNSearch, Manhattan";

  private record Split(String name, Instances train, Instances test) {}

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Split r8 = words(data, "r8");
    Split dense = dense();
    throughIbk(r8, 30, figures);
    throughIbk(words(data, "webkb"), 30, figures);
    throughIbk(dense, 5, figures);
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
  private static void throughIbk(Split split, double goal, Figures figures) throws Exception {
    accuracy(manhattan(), new Split("warm-up", split.train(), new Instances(split.test(), 0, 50)));
    Timed<Double> theirs = Stopwatch.time(() -> accuracy(manhattan(), split));
    Timed<Double> ours = Stopwatch.median(7, () -> accuracy(new MultisetSearch(), split));
    figures.speedUp("IBk on " + split.name(), ours.seconds(), PEER, theirs.seconds(), goal);
    figures.measured(
        "IBk's accuracy on " + split.name(), percent(ours.result()), percent(theirs.result()));
  }

  /** Ten-fold cross-validation, on the same folds. */
  private static void tables(Path data, Figures figures) throws Exception {
    List<Instances> tables = ClassifiedData.tables(data.resolve("tables"));
    double ourSum = 0;
    double theirSum = 0;
    for (Instances table : tables) {
      double ours = 0;
      double theirs = 0;
      for (Supplier<Fold> next : Fold.stratified(table, FOLDS, 1, 1)) {
        Fold fold = next.get();
        Split split = new Split(table.relationName(), fold.train(), fold.test());
        ours += accuracy(new MultisetSearch(), split) / FOLDS;
        theirs += accuracy(manhattan(), split) / FOLDS;
      }
      figures.measured("IBk's accuracy on " + table.relationName(), percent(ours), percent(theirs));
      ourSum += 100 * ours;
      theirSum += 100 * theirs;
    }
    figures.lead(
        "IBk's mean accuracy on the tables",
        ourSum / tables.size(),
        PEER,
        theirSum / tables.size(),
        0);
  }

  private static String percent(double share) {
    return Math.round(1000 * share) / 10.0 + "%";
  }

  private static NearestNeighbourSearch manhattan() throws Exception {
    LinearNNSearch search = new LinearNNSearch();
    search.setDistanceFunction(new ManhattanDistance());
    return search;
  }

  private static double accuracy(NearestNeighbourSearch search, Split split) throws Exception {
    IBk classifier = new IBk(K);
    classifier.setNearestNeighbourSearchAlgorithm(search);
    classifier.buildClassifier(split.train());
    double right = 0;
    for (Instance query : split.test()) {
      right += classifier.classifyInstance(query) == query.classValue() ? 1 : 0;
    }
    return right / split.test().size();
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
  private static Split words(Path data, String name) throws Exception {
    Fold counts = ClassifiedData.text(data.resolve("text"), name).vectorised(0, true);
    return new Split(name + ", all words", counts.train(), counts.test());
  }

  /** 50 Poisson columns around means of 1 to 6 that differ between four classes; few are zero. */
  private static Split dense() {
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
    return new Split(
        "20,000 rows of 50 measurements",
        new Instances(all, 0, stored),
        new Instances(all, stored, queries));
  }
}
