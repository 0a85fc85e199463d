package org.setwise.knime.clustering;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.setwise.clustering.RowDistance;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;

/** The settings that the nodes with a linkage share: the columns, and the distance over them. */
final class Linking implements NodeParameters {
  @Widget(title = "Columns", description = "The columns by which rows are near or far.")
  @ColumnFilterWidget(choicesProvider = ColumnChoice.Usable.class)
  ColumnFilter columns = new ColumnFilter().withIncludeUnknownColumns();

  @Widget(
      title = "Distance",
      description =
          "Euclidean takes the numbers, with a column's mean in its gaps. Multiset also takes categories and text. Precomputed takes the table as a distance matrix, with a column for each row. Auto is Precomputed for a square, symmetric table with a zero diagonal, and otherwise Euclidean.")
  @ValueSwitchWidget
  RowDistance.Kind kind = RowDistance.DEFAULT.kind();

  @Widget(
      title = "Standardise",
      description = "Scales each column to unit variance before a Euclidean distance.")
  boolean standardise = RowDistance.DEFAULT.standardise();

  @Widget(title = Features.KEEP, description = Features.KEEP_DESCRIPTION, advanced = true)
  @Migrate(loadDefaultIfAbsent = true)
  boolean keepIdentifiers;

  Linking() {}

  Linking(NodeParametersInput input) {
    columns = Features.guess(new ColumnChoice.Numeric(), input);
  }

  RowDistance distance() {
    return new RowDistance(kind, standardise, RowDistance.DEFAULT.multiset());
  }

  Features features(DataTableSpec spec) {
    return Features.of(new ColumnChoice.Usable(), columns, spec)
        .keeping(keepIdentifiers, List.of());
  }
}
