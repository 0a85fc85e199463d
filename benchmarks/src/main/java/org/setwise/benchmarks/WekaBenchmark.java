package org.setwise.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.setwise.analysis.RoughApproximation;
import org.setwise.multiset.Members;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.Versions;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.rules.ColumnMerits;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.weka.WekaTables;
import weka.attributeSelection.ASEvaluation;
import weka.attributeSelection.PerturbationAttributeEval;
import weka.attributeSelection.RoughDependencySubsetEval;
import weka.classifiers.Classifier;
import weka.classifiers.lazy.IBk;
import weka.classifiers.rules.BoostedPerturbationRules;
import weka.classifiers.rules.PerturbationRules;
import weka.classifiers.rules.PerturbationRulesUpdateable;
import weka.core.Instance;
import weka.core.Instances;
import weka.core.MultisetDistance;
import weka.core.neighboursearch.MultisetSearch;
import weka.filters.Filter;
import weka.filters.unsupervised.instance.JoinVersions;

/** Each Weka scheme on instances that Weka has loaded, beside the engine on its own table. */
final class WekaBenchmark implements Benchmark {
  private static final Run RUN = Run.single();
  private static final int K = 5;
  private static final int QUERIES = 1000;
  private static final int VERSIONS = 5;

  private interface Input {
    Dataset of(int rows) throws Exception;
  }

  private interface Scheme {
    Object on(Instances data) throws Exception;
  }

  @Override
  public void run(Path data, Figures figures) throws Exception {
    Grid grid = new Grid(figures);
    training(grid);
    predicting(grid);
    multisets(grid);
    time(
        grid,
        "PerturbationAttributeEval",
        20_000,
        WekaBenchmark::measurements,
        rows -> ColumnMerits.of(rows, RUN),
        rows -> built(new PerturbationAttributeEval(), rows));
    Dataset adult = AdultSample.raw(data);
    time(
        grid,
        "RoughDependencySubsetEval",
        40_000,
        rows -> AdultSample.draw(adult, rows),
        rows -> RoughApproximation.run(rows, RoughApproximation.Options.DEFAULTS, RUN),
        rows -> built(new RoughDependencySubsetEval(), rows));
  }

  private static void training(Grid grid) throws Exception {
    Function<Dataset, Object> onePass =
        rows -> OnePassLearner.learn(rows, OnePassOptions.DEFAULTS, RUN);
    time(
        grid,
        "BoostedPerturbationRules",
        20_000,
        WekaBenchmark::measurements,
        rows -> BoostedLearner.learn(rows, BoostOptions.DEFAULTS, RUN),
        rows -> Scores.training(new BoostedPerturbationRules(), rows).call());
    time(
        grid,
        "PerturbationRules",
        20_000,
        WekaBenchmark::measurements,
        onePass,
        rows -> Scores.training(new PerturbationRules(), rows).call());
    time(
        grid,
        "PerturbationRules on text",
        50_000,
        WekaBenchmark::messages,
        onePass,
        rows -> Scores.training(new PerturbationRules(), rows).call());
    time(
        grid,
        "PerturbationRulesUpdateable on text",
        50_000,
        WekaBenchmark::messages,
        onePass,
        WekaBenchmark::rowByRow);
  }

  private static RuleModel rowByRow(Instances rows) throws Exception {
    PerturbationRulesUpdateable rules = new PerturbationRulesUpdateable();
    rules.buildClassifier(new Instances(rows, 0));
    rows.forEach(rules::updateClassifier);
    return rules.model();
  }

  private static void predicting(Grid grid) throws Exception {
    BoostedPerturbationRules rules = new BoostedPerturbationRules();
    rules.buildClassifier(WekaTables.instances(measurements(20_000), "training"));
    Function<Dataset, Object> engine = rows -> rules.model().predict(rows.features(), RUN);
    time(
        grid,
        "predicting a batch",
        20_000,
        WekaBenchmark::measurements,
        engine,
        rules::distributionsForInstances);
    time(
        grid,
        "predicting row by row",
        20_000,
        WekaBenchmark::measurements,
        engine,
        rows -> classified(rules, rows));
  }

  private static void multisets(Grid grid) throws Exception {
    time(
        grid,
        "IBk with MultisetSearch, 1,000 queries",
        10_000,
        WekaBenchmark::wordCounts,
        rows -> nearest(rows.features()),
        rows -> {
          IBk neighbours = new IBk(K);
          neighbours.setNearestNeighbourSearchAlgorithm(new MultisetSearch());
          neighbours.buildClassifier(rows);
          return classified(neighbours, new Instances(rows, 0, Math.min(QUERIES, rows.size())));
        });
    time(
        grid,
        "MultisetDistance, all pairs",
        200,
        WekaBenchmark::measurements,
        rows -> allPairs(rows.features()),
        WekaBenchmark::allPairs);
    time(
        grid,
        "JoinVersions",
        20_000,
        WekaBenchmark::versions,
        WekaBenchmark::joined,
        rows -> {
          JoinVersions filter = new JoinVersions();
          filter.setNumbers(NumberUse.COUNTS);
          filter.setInputFormat(rows);
          return Filter.useFilter(rows, filter);
        });
  }

  private static void time(
      Grid grid,
      String feature,
      int usualRows,
      Input input,
      Function<Dataset, Object> engine,
      Scheme scheme)
      throws Exception {
    grid.time(
        feature,
        usualRows,
        size -> {
          Dataset rows = input.of(size);
          Instances instances = WekaTables.instances(rows, feature);
          Callable<?> inWeka = () -> scheme.on(instances);
          return new Grid.Job(() -> engine.apply(rows), List.of(Map.entry("Weka", inWeka)));
        });
  }

  private static ASEvaluation built(ASEvaluation evaluator, Instances rows) throws Exception {
    evaluator.buildEvaluator(rows);
    return evaluator;
  }

  private static double classified(Classifier classifier, Instances rows) throws Exception {
    double sum = 0;
    for (Instance row : rows) {
      sum += classifier.classifyInstance(row);
    }
    return sum;
  }

  private static int nearest(Table stored) {
    Table queries = stored.select(IntStream.range(0, Math.min(QUERIES, stored.rows())).toArray());
    return NeighboursBenchmark.neighbours(
        NeighbourIndex.of(stored, MultisetOptions.DEFAULT, RUN), queries);
  }

  private static double allPairs(Table table) {
    MultisetRows rows = MultisetRows.of(table, MultisetOptions.DEFAULT, RUN);
    double sum = 0;
    for (int first = 0; first < rows.size(); first++) {
      for (int second = 0; second < rows.size(); second++) {
        sum += rows.space().distance(rows.row(first), rows.row(second));
      }
    }
    return sum;
  }

  private static double allPairs(Instances rows) {
    MultisetDistance distance = new MultisetDistance();
    distance.setInstances(rows);
    return NeighboursBenchmark.sumOfDistances(distance, rows.toArray(Instance[]::new));
  }

  private static Dataset measurements(int rows) {
    return ClassifiedData.measurements(rows, rows + 2L);
  }

  private static Dataset messages(int rows) {
    return ClassifiedData.messages(rows, rows + 2L);
  }

  private static Dataset wordCounts(int rows) throws Exception {
    Instances texts = WekaTables.instances(messages(rows), "messages");
    return WekaTables.dataset(ClassifiedData.split(texts, rows).vectorised(0, true).train());
  }

  /** An id, and ten counts. */
  private static Dataset versions(int rows) {
    Random random = new Random(rows);
    List<Column> columns = new ArrayList<>();
    columns.add(
        NumericColumn.of("id", random.ints(rows, 0, rows / VERSIONS).asDoubleStream().toArray()));
    IntStream.range(0, 10)
        .forEach(
            at ->
                columns.add(
                    NumericColumn.of(
                        "x" + at, random.ints(rows, 0, 9).asDoubleStream().toArray())));
    return Dataset.of(new Table(columns, rows));
  }

  private static Table joined(Dataset versions) {
    Table counts = versions.features().keep(column -> column > 0);
    Members members = Members.byId(counts, versions.features().column(0));
    return new Versions(
            counts, List.of(), MultisetOptions.DEFAULT.withNumbers(NumberUse.COUNTS), RUN)
        .join(counts, members, RUN);
  }
}
