package org.setwise.knime;

import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.StringValue;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.node.DefaultView;
import org.knime.node.DefaultView.RequireViewParameters;
import org.knime.node.DefaultView.ViewInput;

/**
 * Shows the engine's HTML report as a node's view. The node keeps the page in an internal table of
 * one cell, which KNIME saves with the workflow.
 */
public final class ReportView {
  private ReportView() {}

  public static DefaultView of(RequireViewParameters view, String description) {
    return view.withoutParameters()
        .description(description)
        .page(
            page ->
                page.fromFile()
                    .bundleClass(ReportView.class)
                    .basePath("org/setwise/knime/view")
                    .relativeFilePath("report.html"))
        .initialData(data -> data.data(ReportView::stored));
  }

  static BufferedDataTable store(String html, ExecutionContext context) {
    BufferedDataContainer table =
        context.createDataContainer(
            new DataTableSpec(new DataColumnSpecCreator("html", StringCell.TYPE).createSpec()));
    table.addRowToTable(new DefaultRow("report", html));
    table.close();
    return table.getTable();
  }

  private static String stored(ViewInput input) {
    PortObject @Nullable [] kept = input.getInternalPortObjects();
    if (kept == null || kept.length == 0) {
      return "<p>There is nothing to show.</p>";
    }
    try (CloseableRowIterator rows = ((BufferedDataTable) kept[0]).iterator()) {
      return ((StringValue) rows.next().getCell(0)).getStringValue();
    }
  }
}
