package org.setwise.benchmarks;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.cli.contest.Contender;
import org.setwise.cli.contest.Fold;
import org.setwise.cli.contest.Score;
import org.setwise.cli.contest.Tally;
import org.setwise.cli.contest.Trial;
import weka.classifiers.Classifier;
import weka.core.Instance;
import weka.core.Instances;

/** Classifiers of Weka's and of Python's, scored as {@code setwise benchmark} scores them. */
final class Scores {
  private static final int FOLDS = 5;

  private Scores() {}

  /** Five stratified folds, for each seed from 1. */
  static List<Supplier<Fold>> folds(Instances data, int seeds) {
    return Fold.stratified(data, FOLDS, seeds, 1);
  }

  /** One that cannot take text gets the counts of all words. */
  static Score of(Callable<Classifier> fresh, List<Supplier<Fold>> folds) throws Exception {
    return Trial.run(new Contender("", fresh, false, true), folds, 0, () -> {});
  }

  static Score of(Callable<Classifier> fresh, Fold fold) throws Exception {
    return of(fresh, List.of(() -> fold));
  }

  /** Of several runs, the one with the median time. */
  static Score median(int runs, Callable<Classifier> fresh, Fold fold) throws Exception {
    List<Score> scores = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      scores.add(of(fresh, fold));
    }
    scores.sort(Comparator.comparingDouble(Score::seconds));
    return scores.get(runs / 2);
  }

  /**
   * A model of {@code classify_folds.py}, whose figures are NaN if it is missing. That script
   * describes the two files.
   */
  static Score inPython(String model, List<Supplier<Fold>> suppliers) throws Exception {
    List<Fold> folds = suppliers.stream().map(Supplier::get).toList();
    Instances header = folds.get(0).train();
    Tally tally = new Tally(header.numClasses());
    try (Scratch scratch = Scratch.create()) {
      Path in =
          scratch.doubles(
              DoubleStream.concat(
                  numbers(header), folds.stream().flatMapToDouble(Scores::numbers)));
      Path out = scratch.folder().resolve("probabilities.float64");
      PeerScript.Output times = PeerScript.run("classify_folds.py", model, in, out);
      if (!times.isMissing()) {
        DoubleBuffer read =
            ByteBuffer.wrap(Files.readAllBytes(out))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asDoubleBuffer();
        double[] probabilities = new double[header.numClasses()];
        for (Instance row : folds.stream().flatMap(fold -> fold.test().stream()).toList()) {
          read.get(probabilities);
          tally.add(probabilities, (int) row.classValue(), row.weight());
        }
      }
      return new Score(
          tally.accuracy(),
          tally.macroF1(),
          tally.logLoss(),
          Double.NaN,
          Double.NaN,
          times.get("training"),
          times.get("predicting"),
          new double[0],
          0);
    }
  }

  private static DoubleStream numbers(Instances header) {
    IntStream labels =
        IntStream.range(0, header.numAttributes()).map(at -> header.attribute(at).numValues());
    return IntStream.concat(IntStream.of(header.numAttributes(), header.classIndex()), labels)
        .asDoubleStream();
  }

  private static DoubleStream numbers(Fold fold) {
    return DoubleStream.concat(
        DoubleStream.of(fold.train().size(), fold.test().size()),
        Stream.concat(fold.train().stream(), fold.test().stream())
            .flatMapToDouble(row -> DoubleStream.of(row.toDoubleArray())));
  }

  static double mean(List<Score> scores, ToDoubleFunction<Score> figure) {
    return StatUtils.mean(scores.stream().mapToDouble(figure).toArray());
  }

  /** The work of building a classifier. */
  static Callable<Classifier> training(Classifier classifier, Instances data) {
    return () -> {
      classifier.buildClassifier(data);
      return classifier;
    };
  }
}
