package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.internal.TokenisedText;
import org.setwise.multiset.MultisetOptions;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.neighbours.Neighbours;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** The default distance on raw text beside scikit-learn's tf-idf cosine over the same words. */
final class TextNeighboursBenchmark implements Benchmark {
  private static final int K = 5;
  private static final int REPEATS = 31;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    for (String name : ClassifiedData.TEXT_SETS) {
      Dataset train = ClassifiedData.csv(data.resolve("text/" + name + "-train.tsv"));
      Dataset test = ClassifiedData.csv(data.resolve("text/" + name + "-test.tsv"));
      compare(name, train, test, figures);
    }
  }

  private static void compare(String name, Dataset train, Dataset test, Figures figures)
      throws Exception {
    int stored = train.rows();
    NominalColumn asked = test.requireClasses().recoded(train.requireClasses().labels());
    int[] classes =
        Stream.of(train.requireClasses(), asked)
            .flatMapToInt(column -> IntStream.range(0, column.size()).map(column::code))
            .toArray();
    TextColumn texts = texts(train, test);
    TokenisedText words = TokenisedText.of(texts.size(), texts::text, Run.single());
    int vocabulary =
        IntStream.of(words.tokens()).limit(words.starts()[stored]).max().orElse(-1) + 1;
    int[] sizes = {stored, classes.length, vocabulary};
    PeerScript.Output peer =
        PeerScript.runOn(
            "sklearn_neighbours.py",
            Stream.of(sizes, classes, words.starts(), words.tokens()).flatMapToInt(IntStream::of),
            K,
            REPEATS);
    figures.lead(
        "accuracy on " + name,
        accuracy(train.features(), test.features(), classes),
        "the better tf-idf cosine",
        Math.max(peer.get("plain"), peer.get("sublinear")),
        0);

    Table vectors = vectors(words, stored, vocabulary);
    Table known = vectors.select(IntStream.range(0, stored).toArray());
    Table queries = vectors.select(IntStream.range(stored, classes.length).toArray());
    double seconds =
        Stopwatch.median(REPEATS, () -> NeighboursBenchmark.neighbours(index(known), queries))
            .seconds();
    figures.speedUp(
        "indexing and searching the vectors of " + name,
        seconds,
        "brute-force cosine",
        peer.get("seconds"),
        2);
  }

  private static NeighbourIndex index(Table stored) {
    return NeighbourIndex.of(stored, MultisetOptions.DEFAULT, Run.single());
  }

  private static TextColumn texts(Dataset train, Dataset test) {
    return TextColumn.of(
        "text",
        Stream.of(train, test)
            .map(rows -> rows.features().column(0))
            .flatMap(column -> IntStream.range(0, column.size()).mapToObj(column::text))
            .toArray(String[]::new));
  }

  /** As in scikit-learn, exactly K rows vote, and the first of the classes with most votes wins. */
  private static double accuracy(Table stored, Table queries, int[] classes) {
    NeighbourIndex index = index(stored);
    int labels = IntStream.of(classes).max().orElse(0) + 1;
    int right = 0;
    for (int row = 0; row < queries.rows(); row++) {
      Neighbours nearest = index.nearest(queries.row(row), K);
      int[] votes = new int[labels];
      IntStream.range(0, K).forEach(place -> votes[classes[nearest.row(place)]]++);
      int best = IntStream.range(0, labels).reduce(0, (a, b) -> votes[b] > votes[a] ? b : a);
      right += best == classes[stored.rows() + row] ? 1 : 0;
    }
    return 100.0 * right / queries.rows();
  }

  /** What TfidfTransformer gives with sublinear tf and no norm, fitted to the stored rows. */
  private static Table vectors(TokenisedText words, int stored, int vocabulary) {
    List<TreeMap<Integer, Integer>> postings = new ArrayList<>();
    words.vocabulary().words().forEach(word -> postings.add(new TreeMap<>()));
    for (int row = 0; row < words.rows(); row++) {
      for (int at = words.starts()[row]; at < words.starts()[row + 1]; at++) {
        postings.get(words.tokens()[at]).merge(row, 1, Integer::sum);
      }
    }
    List<NumericColumn> columns = new ArrayList<>();
    for (TreeMap<Integer, Integer> counts : postings.subList(0, vocabulary)) {
      double idf = 1 + Math.log((stored + 1.0) / (counts.headMap(stored).size() + 1));
      columns.add(
          NumericColumn.sparse(
              Field.numeric("w" + columns.size()),
              words.rows(),
              counts.keySet().stream().mapToInt(row -> row).toArray(),
              counts.values().stream().mapToDouble(tf -> (1 + Math.log(tf)) * idf).toArray()));
    }
    return new Table(columns, words.rows());
  }
}
