package org.setwise.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.internal.Numbers;
import org.setwise.table.Dataset;

/**
 * From file to answer: each command through the launcher, beside the script in benchmarks/scripts
 * that a user of pandas and scikit-learn or scipy would write. Both run from start to exit, with
 * every core to use, and write a file.
 */
final class ScriptsBenchmark implements Benchmark {
  private static final int SMALL = 1000;

  /** A command should take at most half the script's time. */
  private static final double GOAL = 2;

  /** The two sides take three turns each, and the median counts. */
  private static final int ROUNDS = 3;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Race race = new Race(scratch, figures);
      rules(race);
      distances(race);
      clusters(race);
      tables(race, AdultSample.raw(data));
      texts(race, data);
    }
  }

  /** Each model predicts as many new rows as it was trained on. */
  private static void rules(Race race) throws Exception {
    for (int rows : new int[] {SMALL, 100_000}) {
      race.on(ClassifiedData.measurements(rows, 1), "rows by 50")
          .time("train data.csv --model=model.json", "train.py data.csv model.pickle");
      race.on(ClassifiedData.measurements(rows, 2), "rows by 50")
          .time("predict model.json data.csv", "predict.py model.pickle data.csv result.csv");
    }
    for (int rows : new int[] {SMALL, 100_000}) {
      race.on(ClassifiedData.messages(rows, 1), "messages")
          .time("train data.csv --model=model.json", "train_text.py data.csv model.pickle");
      race.on(ClassifiedData.messages(rows, 2), "messages")
          .time("predict model.json data.csv", "predict_text.py model.pickle data.csv result.csv");
    }
  }

  private static void distances(Race race) throws Exception {
    for (int rows : new int[] {SMALL, 20_000}) {
      race.on(ClassifiedData.points(rows), "rows by 30")
          .time("neighbours data.csv", "neighbours.py data.csv result.csv");
    }
    for (int rows : new int[] {200, 2000}) {
      race.on(ClassifiedData.points(rows), "rows by 30")
          .time("distances data.csv --measure=bray-curtis", "distances.py data.csv result.csv");
    }
  }

  private static void clusters(Race race) throws Exception {
    for (int rows : new int[] {SMALL, 10_000}) {
      race.on(ClassifiedData.points(rows), "rows by 30")
          .time("dendrograms data.csv --linkage=ward -k 10", "dendrograms.py data.csv result.csv");
    }
    for (int rows : new int[] {200, 2000}) {
      race.on(ClassifiedData.points(rows), "rows by 30")
          .time("stability data.csv --clusterer=ward -k 10", "stability.py data.csv result.csv");
    }
    for (int rows : new int[] {SMALL, 5_000_000}) {
      race.on(ClassifiedData.clusterings(rows), "items")
          .time("compare-clusterings data.csv", "compare_clusterings.py data.csv result.csv");
    }
  }

  private static void tables(Race race, Dataset adult) throws Exception {
    for (int rows : new int[] {SMALL, 1_000_000}) {
      race.on(AdultSample.draw(adult, rows), "rows by 14")
          .time("query data.csv age=high&sex=Female", "query.py data.csv result.csv");
    }
    for (int rows : new int[] {SMALL, 100_000}) {
      race.on(ClassifiedData.measurements(rows, 1), "rows by 50")
          .time("convert data.csv result.tsv", "convert.py data.csv result.tsv");
    }
  }

  private static void texts(Race race, Path data) throws Exception {
    List<String> real = SplicedTexts.realTexts(data);
    Files.copy(
        data.resolve("retrieval/cranfield-queries.tsv"),
        race.scratch.folder().resolve("queries.tsv"));
    String search = "search.py data.csv queries.tsv result.csv";
    for (int rows : new int[] {SMALL, 10_000}) {
      Input documents = race.on(SplicedTexts.table(SplicedTexts.make(real, rows)), "documents");
      documents.time("neighbours data.csv", "neighbours_text.py data.csv result.csv");
      documents.time("search data.csv --queries=queries.tsv", search);
      documents.time("search data.csv --queries=queries.tsv --expand=none", search);
    }
  }

  /** The folder in which both sides run. */
  private record Race(Scratch scratch, Figures figures) {
    /** Writes data.csv. */
    Input on(Dataset rows, String unit) {
      scratch.csv("data.csv", rows);
      return new Input(scratch.folder(), Numbers.grouped(rows.rows()) + " " + unit, figures);
    }
  }

  private record Input(Path folder, String size, Figures figures) {
    void time(String call, String script) throws Exception {
      // Only convert names its output as an argument.
      String output = call.startsWith("convert") ? "" : " --format=csv --out=result.csv";
      ProcessBuilder command =
          Launcher.command((Object[]) (call + output).split(" ")).directory(folder.toFile());
      double[] ours = new double[ROUNDS];
      double[] theirs = new double[ROUNDS];
      for (int round = 0; round < ROUNDS; round++) {
        ours[round] = Launcher.run(command).seconds();
        theirs[round] = PeerScript.seconds(folder, "scripts/" + script);
      }
      figures.speedUp(
          "`" + call + "`, " + size,
          StatUtils.percentile(ours, 50),
          "the script",
          StatUtils.percentile(theirs, 50),
          GOAL);
    }
  }
}
