package org.setwise.knime;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.setwise.io.CsvOptions;
import org.setwise.options.Option;
import org.setwise.options.OptionNames;
import org.setwise.table.Roles;

/** Names options in errors and notes as dialogs do: 'Most classes', or 'Leaves: Common'. */
enum DialogTitles implements OptionNames {
  INSTANCE;

  /** An option that no dialog has is worded by what a KNIME user does in its place. */
  @Override
  public String of(Option<?> option, @Nullable String value) {
    if (option.equals(Roles.IGNORE)) {
      return "the column filter";
    }
    if (option.equals(Roles.NOMINAL) && value != null) {
      return "a node that converts '" + value + "' to strings";
    }
    if (option.equals(CsvOptions.HEADER)) {
      return "column names to the file, or have its reader expect none";
    }
    if (value == null || option.type().javaType() == Boolean.class) {
      return "'" + option.title() + "'" + ("false".equals(value) ? " switched off" : "");
    }
    boolean isChoice = option.type().choices().contains(value);
    return "'" + option.title() + ": " + (isChoice ? label(value) : value) + "'";
  }

  /** What KNIME shows for an enum's constant: "Power mean" for "power-mean". */
  private static String label(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1).replace('-', ' ');
  }
}
