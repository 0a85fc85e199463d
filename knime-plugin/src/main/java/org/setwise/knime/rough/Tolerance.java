package org.setwise.knime.rough;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.array.ArrayWidget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.filter.ColumnFilterWidget;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.rough.Combination;
import org.setwise.rough.Direction;
import org.setwise.rough.ToleranceSettings;

/** The settings that all rough set nodes share: when two rows are alike, and which is better. */
final class Tolerance implements NodeParameters {
  /** Which of a column's values are better. */
  enum Better {
    @Label(value = "Default", description = "More, for numbers and ordered categories.")
    DEFAULT,
    MORE,
    LESS,
    NEITHER
  }

  /** What the user says about one column. */
  static final class OfColumn implements NodeParameters {
    @Widget(title = "Column", description = "One of the compared columns.")
    @ChoicesProvider(ColumnChoice.Usable.class)
    String column = "";

    @Widget(
        title = "Own lambda",
        description = "The similarity that this column's values must reach.")
    Optional<Double> lambda = Optional.empty();

    @Widget(
        title = "Range",
        description =
            "What differences between numbers are divided by, in place of the observed range. That leaves out stray values, such as 99999 among ages.")
    Optional<Double> range = Optional.empty();

    @Widget(
        title = "Order",
        description = "All the categories from least to most, as in <i>low, medium, high</i>.")
    String order = "";

    @Widget(
        title = "Similar categories",
        description =
            "Pairs that are alike, each with an optional similarity, as in <i>red, pink; red, orange, 0.8</i>.")
    String similar = "";

    @Widget(title = "Better is", description = "Which values make a row the better one.")
    @ValueSwitchWidget
    Better better = Better.DEFAULT;

    Optional<List<String>> order() {
      return order.isBlank()
          ? Optional.empty()
          : Optional.of(ValueType.list(ValueType.NAME).reader().apply(order));
    }

    Stream<SimilarPair> similar() {
      return Stream.of(similar.split(";", -1))
          .filter(pair -> !pair.isBlank())
          .flatMap(pair -> SimilarPair.LIST.reader().apply(pair).stream());
    }

    Optional<Direction> better() {
      return better == Better.DEFAULT
          ? Optional.empty()
          : Optional.of(Direction.valueOf(better.name()));
    }
  }

  @Widget(
      title = "Compared columns",
      description = "The columns in which rows must be alike. A missing cell is like any value.")
  @ColumnFilterWidget(choicesProvider = ColumnChoice.Usable.class)
  ColumnFilter columns = new ColumnFilter().withIncludeUnknownColumns();

  @Widget(
      title = "Lambda",
      description =
          "The similarity, from 0 to 1, that two values must reach. At 0.9 two numbers may differ by a tenth of their column's range.")
  double lambda = Settings.NONE.get(ToleranceSettings.LAMBDA);

  @Widget(
      title = "Settings for single columns",
      description = "A column's own lambda, range, order, similar categories or direction.")
  @ArrayWidget(addButtonText = "Add a column", elementTitle = "Column")
  OfColumn[] ofColumns = {};

  @Widget(
      title = "Combine columns by",
      description =
          "Whether every column must reach its lambda, or only their similarities taken together.",
      advanced = true)
  Combination combination = Settings.NONE.get(ToleranceSettings.COMBINE);

  @Widget(
      title = "Threshold of the sum",
      description = "The sum of similarities to reach, in place of the sum of the lambdas.",
      advanced = true)
  Optional<Double> threshold = Optional.empty();

  @Widget(
      title = "Fewest known columns",
      description = "How many columns must be known in both rows for them to be alike.",
      advanced = true)
  int minKnown = Settings.NONE.get(ToleranceSettings.MIN_KNOWN);

  @Widget(title = Features.KEEP, description = Features.KEEP_DESCRIPTION, advanced = true)
  @Migrate(loadDefaultIfAbsent = true)
  boolean keepIdentifiers;

  Tolerance() {}

  Tolerance(NodeParametersInput input) {
    columns = Features.guess(new ColumnChoice.Usable(), input);
  }

  Settings settings() {
    return Settings.NONE
        .with(ToleranceSettings.LAMBDA, lambda)
        .with(ColumnSettings.LAMBDA, byColumn(of -> of.lambda))
        .with(ColumnSettings.RANGE, byColumn(of -> of.range))
        .with(ColumnSettings.ORDER, byColumn(OfColumn::order))
        .with(ColumnSettings.SIMILAR, similarPairs())
        .with(ColumnSettings.BETTER, byColumn(OfColumn::better))
        .with(ToleranceSettings.COMBINE, combination)
        .with(ToleranceSettings.THRESHOLD, threshold.orElse(null))
        .with(ToleranceSettings.MIN_KNOWN, minKnown);
  }

  /** The compared columns of a table. */
  Features features(DataTableSpec spec) {
    return checked(Features.of(new ColumnChoice.Usable(), columns, spec));
  }

  /** The same, less the class column. */
  Features features(DataTableSpec spec, String classColumn) {
    return checked(features(spec).needingClass(classColumn, spec));
  }

  /** The features, which must include the columns with settings of their own. */
  Features checked(Features features) {
    ToleranceOptions.of(settings()).ofColumns(features.schema());
    return features.keeping(keepIdentifiers, Stream.of(ofColumns).map(of -> of.column).toList());
  }

  /** The pairs of all the entries for each column. */
  private Map<String, List<SimilarPair>> similarPairs() {
    Map<String, List<SimilarPair>> pairs = new LinkedHashMap<>();
    for (OfColumn of : ofColumns) {
      of.similar()
          .forEach(pair -> pairs.computeIfAbsent(of.column, name -> new ArrayList<>()).add(pair));
    }
    return pairs;
  }

  /** The values of one kind that are filled in. Of two for a column, the later wins. */
  private <V> Map<String, V> byColumn(Function<OfColumn, Optional<V>> value) {
    Map<String, V> values = new LinkedHashMap<>();
    for (OfColumn of : ofColumns) {
      value.apply(of).ifPresent(given -> values.put(of.column, given));
    }
    return values;
  }
}
