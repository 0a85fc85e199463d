package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.cli.contest.Contender;
import org.setwise.cli.contest.Fold;
import org.setwise.table.Dataset;
import org.setwise.weka.WekaTables;
import weka.core.Instances;

/** Five neighbours' vote on measurements: IBk with our search, beside scikit-learn's classifier. */
final class TableNeighboursBenchmark implements Benchmark {
  private static final int QUERIES = 5000;
  private static final int STORED = 50_000;

  /** scikit-learn's default distance, which is its quickest, and the one that is most like ours. */
  private static final List<String> PEERS = List.of("Euclidean", "Manhattan");

  @Override
  public void run(Path data, Figures figures) throws Exception {
    List<Instances> tables =
        Stream.of("authorship", "diabetes", "segment", "spambase", "vehicle")
            .map(name -> ClassifiedData.arff(data.resolve("tables/" + name + ".arff")))
            .toList();
    double accuracy = CrossValidation.of(Contender::multisetNeighbours, tables, 1).accuracy();
    for (String peer : PEERS) {
      double theirs = CrossValidation.inPython(peer, tables, 1).accuracy();
      figures.lead("mean accuracy, five tables of numbers", accuracy, peer, theirs);
    }
    for (int columns : new int[] {5, 50}) {
      Dataset clouds = ClassifiedData.clouds(STORED + QUERIES, columns, 10, 1);
      Fold fold = ClassifiedData.split(WekaTables.instances(clouds, "clouds"), STORED);
      double seconds = Scores.median(3, Contender::multisetNeighbours, fold).seconds();
      for (String peer : PEERS) {
        double theirs = Scores.inPython(peer, List.of(() -> fold)).seconds();
        figures.speedUp("5,000 queries of 50,000 rows by " + columns, seconds, peer, theirs);
      }
    }
  }
}
