package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.analysis.ClusterStability;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Dendrograms;
import org.setwise.analysis.DocumentSearch;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughClasses;
import org.setwise.analysis.RoughGranules;
import org.setwise.analysis.RoughQuery;
import org.setwise.analysis.RoughReduct;
import org.setwise.analysis.RowNeighbours;
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.RulePrediction;
import org.setwise.analysis.SearchOptions;
import org.setwise.analysis.TreeComparison;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.LabelColumns;
import org.setwise.io.TreeReader;
import org.setwise.report.ApproximationReport;
import org.setwise.report.ClusteringComparisonReport;
import org.setwise.report.DendrogramsReport;
import org.setwise.report.StabilityReport;
import org.setwise.report.TreeComparisonReport;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rough.query.Query;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.search.NamedQuery;
import org.setwise.table.Dataset;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/** Each node with its default settings, beside the engine doing the same; see {@link NodeTimer}. */
final class NodeTimes extends InWorkflow {
  private static final int SMALL = 100;

  private final Run run = Run.of(0);

  @Test
  void clusteringComparison() throws Exception {
    time(
        "clustering.ClusteringComparison",
        100_000,
        GeneratedTables::clusterings,
        data -> {
          Items items = Items.positional(data.rows());
          List<Named<Clustering>> clusterings =
              data.features().columns().stream()
                  .map(column -> new Named<>(column.name(), LabelColumns.clustering(column, items)))
                  .toList();
          ComparisonResult<Clustering> result =
              ClusteringComparison.run(clusterings, ComparisonOptions.DEFAULTS, run);
          return withView(
              ClusteringComparisonReport.of(result).html(), result.distances(), result.matches());
        });
  }

  @Test
  void dendrogramComparison() throws Exception {
    new NodeTimer(workflow)
        .time(
            2,
            6,
            GeneratedTables::trees,
            table -> workflow.add("clustering.DendrogramComparison", table),
            data -> {
              List<Named<Tree>> trees =
                  IntStream.range(0, data.rows())
                      .mapToObj(
                          row ->
                              TreeReader.parse(
                                      data.features().column(0).text(row), data.id(row), run)
                                  .get(0))
                      .toList();
              ComparisonResult<Tree> result =
                  TreeComparison.run(trees, ComparisonOptions.DEFAULTS, run);
              return withView(
                  TreeComparisonReport.of(result).html(), result.distances(), result.matches());
            });
  }

  @Test
  void dendrogramBuilder() throws Exception {
    time(
        "clustering.DendrogramBuilder",
        500,
        GeneratedTables::points,
        data -> {
          Dendrograms.Result result = Dendrograms.run(data, Dendrograms.Options.DEFAULTS, run);
          return withView(DendrogramsReport.of(result).html(), result.newick(), result.merges());
        });
  }

  @Test
  void clusterStability() throws Exception {
    time(
        "clustering.ClusterStability",
        200,
        GeneratedTables::points,
        data -> {
          ClusterStability.Result result =
              ClusterStability.run(data, ClusterStability.Options.DEFAULTS, run);
          return withView(StabilityReport.of(result).html(), result.table(), result.members());
        });
  }

  @Test
  void granulation() throws Exception {
    time(
        "rough.Granulation",
        10_000,
        GeneratedTables::withGaps,
        data ->
            List.of(
                RoughGranules.run(data, RoughGranules.Options.DEFAULTS, run),
                RoughClasses.run(data, RoughClasses.Options.DEFAULTS, run)));
  }

  @Test
  void approximation() throws Exception {
    RoughApproximation.Options options = RoughApproximation.Options.DEFAULTS;
    time(
        "rough.Approximation",
        20_000,
        GeneratedTables::withGaps,
        data -> {
          RoughApproximation.Result result = RoughApproximation.run(data, options, run);
          return withView(
              ApproximationReport.html(data, options, result, run),
              result.rows(),
              result.classes());
        });
  }

  @Test
  void reduct() throws Exception {
    time(
        "rough.Reduct",
        10_000,
        GeneratedTables::withGaps,
        data -> List.of(RoughReduct.run(data, ToleranceSettings.DEFAULT, run).table()));
  }

  @Test
  void query() throws Exception {
    String query = "c0 = a and c1 = b";
    new NodeTimer(workflow)
        .time(
            SMALL,
            40_000,
            GeneratedTables::withGaps,
            table -> workflow.add("rough.Query", table).set("query", query),
            data ->
                List.of(
                    RoughQuery.run(data, Query.parse(query), RoughQuery.Options.DEFAULTS, run)));
  }

  @Test
  void search() throws Exception {
    String query = "w17 w230";
    new NodeTimer(workflow)
        .time(
            SMALL,
            2000,
            GeneratedTables::documents,
            table -> workflow.add("rough.GranuleSearch", table).set("query", query),
            data ->
                List.of(
                    DocumentSearch.of(data, SearchOptions.DEFAULTS, run)
                        .hits(NamedQuery.numbered(List.of(query)), run)));
  }

  @Test
  void neighbours() throws Exception {
    time(
        "rules.MultisetNeighbours",
        2000,
        GeneratedTables::documents,
        data -> List.of(RowNeighbours.run(data, null, RowNeighbours.Options.DEFAULT, run)));
  }

  @Test
  void learner() throws Exception {
    time(
        "rules.RuleLearner",
        20_000,
        GeneratedTables::labelled,
        data -> List.of(learned(data).table()));
  }

  @Test
  void predictor() throws Exception {
    NodeTimer timer = new NodeTimer(workflow);
    Table training = GeneratedTables.labelled(5000);
    Node learner = workflow.add("rules.RuleLearner", timer.knimeTable(training)).execute();
    RuleModel model = learned(Roles.DEFAULT.apply(training, true, run)).model();
    assertThat(learner.rows(1).cells()).hasSameSizeAs(model.rules());
    timer.time(
        SMALL,
        100_000,
        rows -> GeneratedTables.labelled(rows).keep(column -> column < model.schema().size()),
        table -> workflow.add("rules.RulePredictor", learner.port(0), table),
        data -> List.of(RulePrediction.run(model, data, RulePrediction.Options.DEFAULTS, run)));
  }

  private RuleLearning.Result learned(Dataset data) {
    return RuleLearning.run(data, RuleLearning.Options.DEFAULTS, run);
  }

  private void time(
      String node, int usual, IntFunction<Table> input, Function<Dataset, List<ResultTable>> engine)
      throws Exception {
    new NodeTimer(workflow).time(SMALL, usual, input, table -> workflow.add(node, table), engine);
  }

  private static List<ResultTable> withView(String html, ResultTable... tables) {
    assertThat(html).isNotEmpty();
    return List.of(tables);
  }
}
