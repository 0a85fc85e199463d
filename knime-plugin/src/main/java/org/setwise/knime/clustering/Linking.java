package org.setwise.knime.clustering;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.setwise.clustering.RowDistance;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.Perturbation;
import org.setwise.multiset.WordUse;
import org.setwise.options.Settings;
import org.setwise.table.Roles;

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
  RowDistance.Kind kind = Settings.NONE.get(RowDistance.DISTANCE);

  @Widget(
      title = "Standardise",
      description = "Scales each column to unit variance before a Euclidean distance.")
  boolean standardise = Settings.NONE.get(RowDistance.STANDARDISE);

  @Widget(
      title = "Perturbation",
      description =
          "For the multiset distance, what a difference is divided by: the union of two multisets (Steinhaus), or their sum (Bray-Curtis).",
      advanced = true)
  @Migrate(loadDefaultIfAbsent = true)
  Perturbation perturbation = Settings.NONE.get(Measure.MEASURE);

  @Widget(
      title = "Words count by",
      description =
          "For the multiset distance. By tf-idf, rare words weigh most; by counts, each occurrence weighs 1.",
      advanced = true)
  @Migrate(loadDefaultIfAbsent = true)
  WordUse words = Settings.NONE.get(MultisetOptions.WORDS);

  @Widget(
      title = "Counts",
      description =
          "The columns that the multiset distance takes as they are, and does not scale to their ranges.",
      advanced = true)
  @ChoicesProvider(ColumnChoice.Numeric.class)
  @Migrate(loadDefaultIfAbsent = true)
  String[] counts = {};

  @Widget(title = Features.KEEP, description = Features.KEEP_DESCRIPTION, advanced = true)
  @Migrate(loadDefaultIfAbsent = true)
  boolean keepIdentifiers;

  Linking() {}

  Linking(NodeParametersInput input) {
    columns = Features.guess(new ColumnChoice.Numeric(), input);
  }

  Settings settings() {
    return Settings.NONE
        .with(RowDistance.DISTANCE, kind)
        .with(RowDistance.STANDARDISE, standardise)
        .with(Measure.MEASURE, perturbation)
        .with(MultisetOptions.WORDS, words)
        .with(Roles.COUNTS, List.of(counts));
  }

  Features features(DataTableSpec spec) {
    return Features.of(new ColumnChoice.Usable(), columns, spec)
        .requiring(List.of(counts))
        .keeping(keepIdentifiers, List.of(counts));
  }
}
