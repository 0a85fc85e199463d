package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.setwise.benchmarks.Stopwatch.Timed;
import org.setwise.internal.Numbers;
import org.setwise.rules.Predictions;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.weka.WekaTables;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.core.Instances;

/** Boosted rules on a million rows and a million documents, each in a JVM with a 4 GB heap. */
final class BoostScaleBenchmark implements Benchmark {
  private static final int MILLION = 1_000_000;
  private static final int TEST_ROWS = 20_000;

  @Override
  public void run(Path data, Figures figures) throws Exception {
    for (String kind : new String[] {"rows", "documents"}) {
      ChildJvm child = ChildJvm.run("4g", BoostScaleBenchmark.class, kind);
      String outcome = child.succeeded() ? "trains" : "fails";
      figures.row("a million " + kind + " in 4 GB", outcome, "", "", "trains", child.succeeded());
      if (child.succeeded()) {
        report(kind, child.output(), figures);
      }
    }
  }

  private static void report(String kind, String output, Figures figures) {
    double[] read = Arrays.stream(output.split(" ")).mapToDouble(Double::parseDouble).toArray();
    double tenth = read[0];
    double inWeka = read[1];
    double engine = read[2];
    String size = "a million " + kind;
    String model = Numbers.brief(read[4]) + " rules, " + Numbers.brief(read[5]) + "% right";
    figures.measured("training in Weka, " + size, Figures.time(inWeka) + ", " + model, "");
    figures.atMost("time for " + size + " over that for a tenth", inWeka / tenth, 12);
    figures.measured("Weka's time over the engine's, " + size, Numbers.brief(inWeka / engine), "");
    figures.speedUp("two threads, " + size, read[3], "one", engine, 1.6);
  }

  /**
   * Prints the seconds in Weka for a tenth and for all, the engine's on one and two threads, and
   * the model's rules and accuracy.
   */
  public static void main(String[] kind) throws Exception {
    IntFunction<Dataset> generator =
        rows ->
            kind[0].equals("rows")
                ? ClassifiedData.measurements(rows, rows)
                : ClassifiedData.messages(rows, rows);
    double tenth = inWeka(WekaTables.instances(generator.apply(MILLION / 10), "tenth"), 3);
    double inWeka = inWeka(WekaTables.instances(generator.apply(MILLION), "million"), 1);
    Dataset data = generator.apply(MILLION);
    Timed<RuleModel> one = engine(data, 1);
    Timed<RuleModel> two = engine(data, 2);
    if (!one.result().equals(two.result())) {
      throw new IllegalStateException("the model depends on the number of threads");
    }
    double accuracy = accuracy(one.result(), generator.apply(TEST_ROWS));
    int rules = one.result().rules().size();
    System.out.println(
        DoubleStream.of(tenth, inWeka, one.seconds(), two.seconds(), rules, accuracy)
            .mapToObj(Double::toString)
            .collect(Collectors.joining(" ")));
  }

  private static double inWeka(Instances data, int runs) throws Exception {
    return Stopwatch.median(runs, Scores.training(new BoostedPerturbationRules(), data)).seconds();
  }

  private static Timed<RuleModel> engine(Dataset data, int threads) throws Exception {
    return Stopwatch.time(() -> BoostedLearner.learn(data, BoostOptions.DEFAULTS, Run.of(threads)));
  }

  private static double accuracy(RuleModel model, Dataset test) {
    Predictions predictions = model.predict(test.features(), Run.single());
    int[] classOf = test.requireClasses().codes();
    long right =
        IntStream.range(0, test.rows())
            .filter(row -> predictions.predicted(row) == classOf[row])
            .count();
    return 100.0 * (double) right / test.rows();
  }
}
