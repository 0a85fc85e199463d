package org.setwise.knime.rules;

import java.util.List;
import java.util.stream.Stream;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.setwise.knime.ColumnChoice;
import org.setwise.knime.Features;
import org.setwise.knime.Input;
import org.setwise.options.OptionException;
import org.setwise.table.Dataset;

/** The settings that overrule what a column is taken for, as KNIME's strings do not say. */
final class ColumnKinds implements NodeParameters {
  @Widget(
      title = "Free text",
      description =
          "Columns to split into words. Otherwise that happens to a column called <i>text</i>, and to those whose cells are long and varied.")
  @ChoicesProvider(ColumnChoice.Strings.class)
  String[] text = {};

  @Widget(
      title = "Categories",
      description = "Columns whose cells are labels, even if they are numbers or long strings.",
      advanced = true)
  @ChoicesProvider(ColumnChoice.Usable.class)
  String[] categories = {};

  @Widget(title = Features.KEEP, description = Features.KEEP_DESCRIPTION, advanced = true)
  @Migrate(loadDefaultIfAbsent = true)
  boolean keepIdentifiers;

  /** Refuses a column that is said to be two things. */
  void check(String... counts) {
    requireApart(text, categories, "free text and categories");
    requireApart(text, counts, "free text and counts");
    requireApart(categories, counts, "categories and counts");
  }

  /** The features, which must include the columns named here and the columns of counts. */
  Features checked(Features features, String... counts) {
    List<String> named = Stream.of(text, categories, counts).flatMap(Stream::of).toList();
    return features.requiring(named).keeping(keepIdentifiers, named);
  }

  Dataset read(Features features, Input input) {
    return features.read(input, List.of(text), List.of(categories));
  }

  private static void requireApart(String[] first, String[] second, String both) {
    for (String column : first) {
      OptionException.check(
          !List.of(second).contains(column), "column '" + column + "' cannot be both " + both);
    }
  }
}
