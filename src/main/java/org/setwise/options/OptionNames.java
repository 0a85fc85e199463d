package org.setwise.options;

import org.jspecify.annotations.Nullable;

/** How a host names an option in a {@link Message}: {@code --lambda}, {@code -lambda}, 'Lambda'. */
@FunctionalInterface
public interface OptionNames {
  /** For callers from Java. */
  OptionNames JAVA =
      (option, value) -> "the option '" + option.name() + (value == null ? "" : "=" + value) + "'";

  /** The option alone, or with a value as users type it; that of a flag is "true" or "false". */
  String of(Option<?> option, @Nullable String value);
}
