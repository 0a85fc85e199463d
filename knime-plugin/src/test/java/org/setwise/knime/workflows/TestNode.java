package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.AbstractCellFactory;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.ColumnRearranger;
import org.knime.core.node.BufferedDataContainer;
import org.knime.node.DefaultModel;
import org.knime.node.DefaultModel.RequireConfigureOrRearrangeColumns;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The few nodes that tests need besides Setwise's own. */
final class TestNode extends DefaultNodeFactory {
  private TestNode(
      Consumer<PortsAdder> ports,
      Function<RequireConfigureOrRearrangeColumns, DefaultModel> steps) {
    super(
        DefaultNode.create()
            .name("Test")
            .icon("")
            .shortDescription("Test")
            .fullDescription("Test")
            .sinceVersion(5, 8, 0)
            .ports(ports)
            .model(model -> steps.apply(model.withoutParameters())));
  }

  /** Gives a table. */
  static TestNode source(DataTableSpec spec, Iterable<? extends DataRow> rows) {
    return new TestNode(
        ports -> ports.addOutputTable("Out", "Out"),
        model ->
            model
                .configure((input, output) -> output.setOutSpec(0, spec))
                .execute(
                    (input, output) -> {
                      BufferedDataContainer table =
                          input.getExecutionContext().createDataContainer(spec);
                      rows.forEach(table::addRowToTable);
                      table.close();
                      output.setOutData(0, table.getTable());
                    }));
  }

  /** Reads every cell of a table, and does nothing else. */
  static TestNode reader() {
    return new TestNode(
        ports -> ports.addInputTable("In", "In"),
        model ->
            model
                .configure((input, output) -> {})
                .execute(
                    (input, output) -> {
                      long missing = 0;
                      try (CloseableRowIterator rows = input.getInTable(0).iterator()) {
                        while (rows.hasNext()) {
                          for (DataCell cell : rows.next()) {
                            missing += cell.isMissing() ? 1 : 0;
                          }
                        }
                      }
                      assertThat(missing).isZero();
                    }));
  }

  /** Adds columns in KNIME's usual way, computing nothing. */
  static TestNode appender(DataColumnSpec[] columns, Supplier<DataCell[]> cells) {
    return new TestNode(
        ports -> ports.addInputTable("In", "In").addOutputTable("Out", "Out"),
        model ->
            model.rearrangeColumns(
                (input, output) -> {
                  ColumnRearranger table = new ColumnRearranger(input.getDataTableSpec());
                  table.append(
                      new AbstractCellFactory(columns) {
                        @Override
                        public DataCell[] getCells(DataRow row, long index) {
                          return cells.get();
                        }
                      });
                  output.setColumnRearranger(table);
                }));
  }
}
