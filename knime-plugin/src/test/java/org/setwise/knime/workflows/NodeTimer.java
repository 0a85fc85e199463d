package org.setwise.knime.workflows;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/**
 * Times a node on a small table, a usual one and ten times the usual, and prints a row of Markdown.
 * On the last the goal is twice the engine's time, plus what KNIME itself takes to read that table
 * and to store the node's results. A miss is printed as one, and fails nothing.
 */
record NodeTimer(Workflow workflow) {
  /** A job runs seven times, or as often as fits in this many seconds. */
  private static final double PATIENCE = 8;

  private static volatile Object lastRow;

  /** Adds a node behind its table. */
  interface Adder {
    Node to(Node.Port table) throws Exception;
  }

  /**
   * The engine gives the tables that the node gives; whatever else the node makes, it makes too.
   */
  void time(
      int small,
      int usual,
      IntFunction<Table> input,
      Adder adder,
      Function<Dataset, List<ResultTable>> engine)
      throws Exception {
    List<String> sizes = new ArrayList<>();
    List<String> times = new ArrayList<>();
    for (int size : new int[] {small, usual, 10 * usual}) {
      Table table = input.apply(size);
      Node.Port port = knimeTable(table);
      Node node = adder.to(port);
      double seconds = best(node);
      sizes.add(String.format(Locale.ROOT, "%,d", size));
      times.add(String.format(Locale.ROOT, "%.3f", seconds));
      // The tests have their own copy of the engine, which needs the same warming up.
      Dataset data = Roles.DEFAULT.apply(table, false, Run.single());
      double alone = best(() -> {}, () -> engine.apply(data).forEach(NodeTimer::drain));
      if (size > usual) {
        double knime = best(workflow.add(TestNode.reader(), port)) + storing(node, port);
        print(node, String.join(" / ", sizes), String.join(" / ", times), seconds, alone, knime);
      }
    }
  }

  private static void print(
      Node node, String sizes, String times, double seconds, double engine, double knime) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %.3f | %.3f | %s |%n",
        node.container().getName(),
        sizes,
        times,
        engine,
        knime,
        seconds <= 2 * engine + knime ? "met" : "MISSED");
  }

  /** The time of a node that only stores the cells that this one added to its input. */
  private double storing(Node node, Node.Port input) {
    DataTableSpec given = input.node().spec(0);
    double seconds = 0;
    for (int port = 1; port < node.container().getNrOutPorts(); port++) {
      if (node.container().getOutPort(port).getPortObject() instanceof BufferedDataTable table) {
        seconds += best(workflow.add(TestNode.storer(table, given)));
      }
    }
    return seconds;
  }

  private double best(Node node) {
    return best(
        () -> workflow.manager().resetAndConfigureNode(node.container().getID()), node::execute);
  }

  private static double best(Runnable before, Runnable job) {
    double best = Double.MAX_VALUE;
    double spent = 0;
    for (int run = 0; run < 7 && spent < PATIENCE; run++) {
      before.run();
      long start = System.nanoTime();
      job.run();
      double seconds = (System.nanoTime() - start) / 1e9;
      best = Math.min(best, seconds);
      spent += seconds;
    }
    return best;
  }

  private static void drain(ResultTable result) {
    result.source().writeTo(row -> lastRow = row);
  }

  Node.Port knimeTable(Table table) {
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
    if (column.isMissing(row)) {
      return DataType.getMissingCell();
    }
    return column instanceof NumericColumn numbers
        ? new DoubleCell(numbers.value(row))
        : new StringCell(new String(column.text(row).toCharArray()));
  }
}
