package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.setwise.analysis.Task;
import org.setwise.options.Choices;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import picocli.CommandLine;

/**
 * Walks every declaration through the command line. Weka and KNIME have a test of the same name.
 */
final class DeclaredOptionsTest {
  /** One of these, or one of its own choices, fits each option. */
  private static final List<String> VALUES =
      List.of("7", "0.25", "a=7", "a=b,c", "a=less", ",", "UTF-16");

  @ParameterizedTest
  @EnumSource(Task.class)
  void everyOptionReachesTheEngineByEachOfItsNames(Task task) {
    for (Option<?> option : Stream.concat(task.options().stream(), shared(task)).toList()) {
      String value = unusualValue(option);
      for (String name : option.names()) {
        CommandLine command = command(task);
        command
            .getCommandSpec()
            .args()
            .forEach(argument -> assertThat(argument.description()).isNotEmpty());
        List<String> words = new ArrayList<>();
        command.getCommandSpec().positionalParameters().forEach(unused -> words.add("x"));
        String flag = (name.length() == 1 ? "-" : "--") + name;
        words.add(isSwitch(option) ? flag : flag + "=" + value);
        command.parseArgs(words.toArray(String[]::new));
        Settings settings =
            command.<SetwiseCommand>getCommand().flags().settings(command.getCommandSpec());
        assertThat((Object) settings.given(option))
            .as("%s", words)
            .isEqualTo(option.type().reader().apply(value));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Task.class)
  void helpShowsEachOptionsMeaningAndDefault(Task task) {
    String help = Call.of(Choices.word(task), "--help").out().replaceAll("\\s", "");
    for (Option<?> option : task.options()) {
      assertThat(option.help().toString()).as(option.name()).matches("[A-Z].{10,}\\.");
      assertThat(help).contains(option.help().text(Flags.OPTION_NAMES).replaceAll("\\s", ""));
    }
  }

  @ParameterizedTest
  @EnumSource(Task.class)
  void aMalformedValueIsAWrongCallThatNamesItsFlag(Task task) {
    for (Option<?> option : task.options()) {
      if (!isSwitch(option) && !fits(option, "?!")) {
        String flag = Flags.OPTION_NAMES.of(option, null);
        Call call =
            task == Task.PREDICT || task == Task.QUERY
                ? Call.of(Choices.word(task), "x", "x", flag, "?!")
                : Call.of(Choices.word(task), "x", flag, "?!");
        assertThat(call.err()).startsWith("setwise: " + flag + ": ");
        assertThat(call.status()).isEqualTo(2);
      }
    }
  }

  /**
   * A task lists what it reads under its defaults, so one that it read only sometimes would be
   * lost.
   */
  @Test
  void everyOptionThatTheEngineDeclaresIsOffered()
      throws IOException, ReflectiveOperationException {
    List<Option<?>> offered =
        Main.COMMANDS.stream()
            .flatMap(
                type -> Main.command(type).<SetwiseCommand>getCommand().flags().options().stream())
            .toList();
    assertThat(OptionsPage.constants().keySet()).hasSizeGreaterThan(50).isSubsetOf(offered);
  }

  private static Stream<Option<?>> shared(Task task) {
    boolean readsTable = task != Task.COMPARE_CLUSTERINGS && task != Task.COMPARE_TREES;
    return (readsTable ? DataFiles.OPTIONS : DataFiles.FILE_OPTIONS).stream();
  }

  private static CommandLine command(Task task) {
    return Main.COMMANDS.stream()
        .map(Main::command)
        .filter(command -> command.getCommandName().equals(Choices.word(task)))
        .findFirst()
        .orElseThrow();
  }

  private static String unusualValue(Option<?> option) {
    return Stream.concat(
            isSwitch(option)
                ? Stream.of("true")
                : option.type().choices().stream().flatMap(word -> Stream.of(word, "a=" + word)),
            VALUES.stream())
        .filter(
            text ->
                fits(option, text)
                    && !Objects.equals(option.type().reader().apply(text), option.fallback()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no value fits " + option));
  }

  private static boolean fits(Option<?> option, String text) {
    try {
      return Settings.NONE.withTyped(option, text).given(option) != null;
    } catch (OptionException e) {
      return false;
    }
  }

  private static boolean isSwitch(Option<?> option) {
    return option.type().javaType() == Boolean.class;
  }
}
