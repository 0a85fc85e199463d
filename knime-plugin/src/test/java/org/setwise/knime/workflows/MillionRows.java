package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.StringCell;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.RulePrediction;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.io.LabelColumns;
import org.setwise.report.ClusteringComparisonReport;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/**
 * Times two nodes on a million rows, beside the engine alone and a node that only reads and writes
 * as much. The goal is at most twice the engine's time plus that node's. A miss is printed as one,
 * and fails nothing.
 */
final class MillionRows extends InWorkflow {
  private static final int ROWS = 1_000_000;
  private static final int RUNS = 7;

  private final Random random = new Random(1);

  @Test
  void clusteringComparison() throws Exception {
    int[] first = random.ints(ROWS, 0, 500).toArray();
    int[] second =
        IntStream.of(first)
            .map(code -> random.nextInt(10) == 0 ? random.nextInt(400) : code % 400)
            .toArray();
    List<String> labels = IntStream.range(0, 500).mapToObj(code -> "cluster_" + code).toList();
    Table table =
        Table.of(new NominalColumn("a", labels, first), new NominalColumn("b", labels, second));
    Node.Port input = knimeTable(table);
    Node node = workflow.add("clustering.ClusteringComparison", input);
    Runnable engine =
        () -> {
          Items items = Items.positional(ROWS);
          List<Named<Clustering>> clusterings =
              table.columns().stream()
                  .map(column -> new Named<>(column.name(), LabelColumns.clustering(column, items)))
                  .toList();
          ComparisonResult<Clustering> result =
              ClusteringComparison.run(clusterings, ComparisonOptions.DEFAULTS, Run.of(0));
          assertThat(result.matches().rows()).hasSize(900);
          assertThat(ClusteringComparisonReport.of(result).html()).isNotEmpty();
        };
    compare(node, engine, workflow.add(TestNode.reader(), input));
  }

  @Test
  void predictor() throws Exception {
    Dataset training = labelled(5000);
    List<Column> withClass = new ArrayList<>(training.features().columns());
    withClass.add(training.classes());
    Node learner =
        workflow
            .add("rules.RuleLearner", knimeTable(training.features().withColumns(withClass)))
            .execute();
    RuleModel model = RuleLearning.run(training, RuleLearning.Options.DEFAULTS, Run.of(0)).model();
    assertThat(learner.rows(1).cells()).hasSameSizeAs(model.rules());

    Table table = labelled(ROWS).features();
    Node.Port input = knimeTable(table);
    Node node = workflow.add("rules.RulePredictor", learner.port(0), input);
    Runnable engine =
        () ->
            RulePrediction.run(model, Dataset.of(table), RulePrediction.Options.DEFAULTS, Run.of(0))
                .forEach(row -> Objects.requireNonNull(row[1]));
    DataColumnSpec[] added =
        node.spec(0).stream().skip(table.width()).toArray(DataColumnSpec[]::new);
    Supplier<DataCell[]> cells =
        () -> new DataCell[] {new StringCell("yes"), chance(), chance(), chance()};
    compare(node, engine, workflow.add(TestNode.appender(added, cells), input));
  }

  private DataCell chance() {
    return new DoubleCell(random.nextDouble());
  }

  /** Eight numeric columns and two of categories, with a noisy class that depends on them all. */
  private Dataset labelled(int rows) {
    List<Column> columns = new ArrayList<>();
    double[] score = random.doubles(rows, -1, 1).toArray();
    for (int column = 0; column < 8; column++) {
      double[] values = random.doubles(rows, -1, 1).toArray();
      Arrays.setAll(score, row -> score[row] + values[row]);
      columns.add(NumericColumn.of("x" + column, values));
    }
    for (String name : List.of("colour", "shape")) {
      int[] codes = random.ints(rows, 0, 3).toArray();
      Arrays.setAll(score, row -> score[row] + codes[row] - 1);
      columns.add(new NominalColumn(name, List.of("p", "q", "r"), codes));
    }
    return Dataset.of(
        new Table(columns, rows),
        NominalColumn.of(
            "class",
            Arrays.stream(score).mapToObj(sum -> sum > 0 ? "yes" : "no").toArray(String[]::new)));
  }

  private Node.Port knimeTable(Table table) {
    DataType[] types =
        table.columns().stream()
            .map(column -> column instanceof NumericColumn ? DoubleCell.TYPE : StringCell.TYPE)
            .toArray(DataType[]::new);
    Iterable<DataRow> rows =
        () ->
            IntStream.range(0, table.rows())
                .<DataRow>mapToObj(
                    row ->
                        new DefaultRow(
                            "Row" + row,
                            table.columns().stream().map(column -> cell(column, row)).toList()))
                .iterator();
    Node.Port port =
        workflow.table(
            new DataTableSpec(table.schema().names().toArray(String[]::new), types), rows);
    port.node().execute();
    return port;
  }

  /** Each string is an object of its own, as when it was read from a file. */
  private static DataCell cell(Column column, int row) {
    return column instanceof NumericColumn numbers
        ? new DoubleCell(numbers.value(row))
        : new StringCell(new String(column.text(row).toCharArray()));
  }

  /** Takes the three in turn, and prints the best time of each. */
  private void compare(Node node, Runnable engine, Node plain) {
    List<Runnable> jobs = List.of(node::execute, engine, plain::execute);
    double[] best = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    for (int run = 0; run < RUNS; run++) {
      for (int job = 0; job < best.length; job++) {
        List.of(node, plain)
            .forEach(each -> workflow.manager().resetAndConfigureNode(each.container().getID()));
        long start = System.nanoTime();
        jobs.get(job).run();
        best[job] = Math.min(best[job], (System.nanoTime() - start) / 1e9);
      }
    }
    double goal = 2 * best[1] + best[2];
    System.out.printf(
        Locale.ROOT,
        "%s: node %.3f s, engine %.3f s, KNIME alone %.3f s, goal %.3f s: %s%n",
        node.container().getName(),
        best[0],
        best[1],
        best[2],
        goal,
        best[0] <= goal ? "met" : "MISSED");
  }
}
