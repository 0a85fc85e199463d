package org.setwise.knime;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.port.PortObject;
import org.knime.node.DefaultModel.ExecuteInput;
import org.knime.node.DefaultModel.ExecuteOutput;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** One execution of a node: its inputs, the engine's {@link Run}, and where results go. */
public final class Job {
  private final ExecuteInput inputs;
  private final ExecuteOutput outputs;
  private final ExecutionContext context;
  private final Run run;

  Job(ExecuteInput inputs, ExecuteOutput outputs) {
    this.inputs = inputs;
    this.outputs = outputs;
    context = inputs.getExecutionContext();
    int allowed = KNIMEConstants.GLOBAL_THREAD_POOL.getMaxThreads();
    run =
        Run.of(
            Math.min(allowed, Runtime.getRuntime().availableProcessors()), new Progress(context));
  }

  public Run run() {
    return run;
  }

  /** The number of input ports, which varies for a node with an optional one. */
  public int inputCount() {
    return inputs.getInPortObjects().length;
  }

  public Input table(int port) {
    return new Input(inputs.getInTable(port), run);
  }

  public PortObject object(int port) {
    return inputs.getInPortObject(port);
  }

  public void put(int port, PortObject object) {
    outputs.setOutData(port, object);
  }

  /** A result as a table of its own. */
  public void put(int port, ResultTable result) {
    put(port, result, RowKey::createRowKey);
  }

  void put(int port, ResultTable result, LongFunction<RowKey> keys) {
    try (Results table = new Results(new DataTableSpec(), result.columns(), context, run)) {
      table.add(result, keys);
      put(port, table.finish());
    }
  }

  /**
   * An input table with columns added. KNIME stores only the new ones.
   *
   * @param results gives its argument the input's rows, whole or in consecutive batches, each with
   *     a result of one row for each of its own
   */
  public void append(
      int port,
      Input input,
      List<ResultColumn> columns,
      Consumer<BiConsumer<Dataset, ResultTable>> results) {
    try (Results added = new Results(input.spec(), columns, context, run)) {
      results.accept((rows, result) -> added.add(result, row -> new RowKey(rows.id((int) row))));
      put(
          port,
          context.createJoinedTable(
              input.table(), added.finish(), context.createSilentSubProgress(0)));
    } catch (CanceledExecutionException e) {
      throw new CancellationException();
    }
  }

  /** The rows of an input table that have these ids. */
  public void keepRows(int port, Input input, Set<?> ids) {
    BufferedDataContainer kept = context.createDataContainer(input.spec(), Results.UNIQUE_KEYS);
    try (CloseableRowIterator rows = input.table().iterator()) {
      for (long done = 0; rows.hasNext(); done++) {
        if (done % Results.ROWS_PER_CHECK == 0) {
          run.checkCancelled();
        }
        DataRow row = rows.next();
        if (ids.contains(row.getKey().getString())) {
          kept.addRowToTable(row);
        }
      }
    } finally {
      kept.close();
    }
    put(port, kept.getTable());
  }

  /** An input table without these columns. */
  public void drop(int port, Input input, List<String> dropped) {
    ColumnRearranger columns = new ColumnRearranger(input.spec());
    columns.remove(dropped.toArray(String[]::new));
    try {
      put(port, context.createColumnRearrangeTable(input.table(), columns, context));
    } catch (CanceledExecutionException e) {
      throw new CancellationException();
    }
  }

  /** The page for the node's {@link ReportView}. */
  public void show(String html) {
    BufferedDataTable kept = ReportView.store(html, context);
    outputs.setInternalData(kept);
  }
}
