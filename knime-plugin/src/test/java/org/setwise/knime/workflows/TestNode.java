package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.node.DefaultModel;
import org.knime.node.DefaultModel.RequireConfigureOrRearrangeColumns;
import org.knime.node.DefaultNode;
import org.knime.node.DefaultNodeFactory;
import org.knime.node.RequirePorts.PortsAdder;

/** The few nodes that tests need besides Setwise's own. */
final class TestNode extends DefaultNodeFactory {
  private static final DataContainerSettings UNIQUE_KEYS =
      DataContainerSettings.builder().withCheckDuplicateRowKeys(false).build();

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
                          input.getExecutionContext().createDataContainer(spec, UNIQUE_KEYS);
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
                      assertThat(missing).isLessThan(input.getInTable(0).size());
                    }));
  }

  /** Makes and stores a table's cells again, less the columns of another spec. */
  static TestNode storer(BufferedDataTable table, DataTableSpec leftOut) {
    DataTableSpec spec = table.getDataTableSpec();
    int[] kept =
        IntStream.range(0, spec.getNumColumns())
            .filter(column -> !leftOut.containsName(spec.getColumnSpec(column).getName()))
            .toArray();
    List<DataRow> rows = new ArrayList<>();
    try (CloseableRowIterator all = table.iterator()) {
      while (kept.length > 0 && all.hasNext()) {
        DataRow row = all.next();
        rows.add(new DefaultRow(row.getKey(), IntStream.of(kept).mapToObj(row::getCell).toList()));
      }
    }
    return source(
        new DataTableSpec(
            IntStream.of(kept).mapToObj(spec::getColumnSpec).toArray(DataColumnSpec[]::new)),
        () -> rows.stream().map(TestNode::copy).iterator());
  }

  private static DataRow copy(DataRow row) {
    DataCell[] cells = new DataCell[row.getNumCells()];
    for (int at = 0; at < cells.length; at++) {
      DataCell cell = row.getCell(at);
      cells[at] =
          cell instanceof DoubleCell number
              ? new DoubleCell(number.getDoubleValue())
              : cell instanceof StringCell text ? new StringCell(text.getStringValue()) : cell;
    }
    return new DefaultRow(row.getKey(), cells);
  }
}
