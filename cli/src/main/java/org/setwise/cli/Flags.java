package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Option;
import org.setwise.options.OptionNames;
import org.setwise.options.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The engine's options as a command's flags: picocli finds their words, and the engine reads them.
 */
record Flags(List<Option<?>> options) {
  /** Options as they are typed in a shell. */
  static final OptionNames OPTION_NAMES = Flags::typed;

  /** In help, these follow the flags that a command annotates, and precede those of its output. */
  private static final int FIRST_ORDER = 200;

  void addTo(CommandSpec command) {
    for (Option<?> option : options) {
      OptionSpec.Builder flag =
          OptionSpec.builder(option.names().stream().map(Flags::dashed).toArray(String[]::new))
              .order(FIRST_ORDER + options.indexOf(option))
              .description(option.help().text(OPTION_NAMES).replace("%", "%%"));
      if (isSwitch(option)) {
        flag.type(Boolean.class).arity("0").negatable(option.fallback() == null);
      } else if (option.isRepeatable()) {
        flag.type(List.class).auxiliaryTypes(String.class).paramLabel(option.type().label());
      } else {
        // OutputCheck knows a file by its type.
        flag.type(option.type().javaType() == Path.class ? Path.class : String.class)
            .paramLabel(option.type().label());
      }
      command.addOption(flag.build());
    }
  }

  /** What the user typed, once the command has parsed it. */
  Settings settings(CommandSpec command) {
    Settings settings = Settings.NONE;
    for (Option<?> option : options) {
      OptionSpec flag = command.findOption(dashed(option.name()));
      Object value = flag.getValue();
      if (value != null) {
        for (Object word : value instanceof List<?> words ? words : List.of(value)) {
          settings = settings.withTyped(option, word.toString());
        }
      }
    }
    return settings;
  }

  private static boolean isSwitch(Option<?> option) {
    return option.type().javaType() == Boolean.class;
  }

  private static String dashed(String name) {
    return (name.length() == 1 ? "-" : "--") + name;
  }

  private static String typed(Option<?> option, @Nullable String value) {
    if (value == null || isSwitch(option)) {
      return dashed(("false".equals(value) ? "no-" : "") + option.name());
    }
    boolean plain = value.matches("[\\w.,=-]+");
    return dashed(option.name()) + " " + (plain ? value : "'" + value.replace("'", "'\\''") + "'");
  }
}
