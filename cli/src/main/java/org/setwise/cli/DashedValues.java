package org.setwise.cli;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Tells an option's value from the next option. */
final class DashedValues {
  private DashedValues() {}

  /**
   * Lets a value start with a dash, as in {@code --query '-hole tyre'}. A word that is itself one
   * of the command's options shows that the value was forgotten, unless {@code =} joins the two.
   */
  static void allowDashes(CommandLine command) {
    command.setAllowOptionsAsOptionParameters(true);
    command
        .getCommandSpec()
        .preprocessor(
            (lastFirst, spec, unused, info) -> {
              for (int at = lastFirst.size() - 1; at > 0; at--) {
                requireValue(spec, lastFirst.get(at), lastFirst.get(at - 1));
              }
              return false;
            });
  }

  private static void requireValue(CommandSpec command, String word, String next) {
    OptionSpec option = command.optionsMap().get(word);
    String name = next.split("=", 2)[0];
    if (option != null
        && option.arity().min() > 0
        && (command.optionsMap().containsKey(name)
            || command.negatedOptionsMap().containsKey(name))) {
      throw new ParameterException(
          command.commandLine(),
          "%1$s needs a value; if that is '%2$s', write %1$s=%2$s".formatted(word, next));
    }
  }
}
