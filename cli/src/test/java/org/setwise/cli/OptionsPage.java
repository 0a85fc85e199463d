package org.setwise.cli;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.setwise.SharedData;
import org.setwise.analysis.Task;
import org.setwise.options.Option;
import org.setwise.options.OptionNames;
import org.setwise.run.Run;
import org.setwise.weka.options.Property;
import org.setwise.weka.options.Scheme;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Makes docs/options.md from the declarations. The build runs it, so nobody edits that page. */
public final class OptionsPage {
  private static final String START =
      """
      # Which options are there?

      The build makes this page from the options' declarations. An option has one name, meaning, default and check wherever you use it:

      | where | how to keep at most 25 rules |
      |---|---|
      | [command line](command-line.md) | `--max-rules 25` |
      | [Weka](#weka) | `-max-rules 25` |
      | [KNIME](knime.md) | the setting with the option's title, *Most rules* |
      | [Java](java-api.md) | `BoostOptions.MAX_RULES.is(25)` |

      An option without a title and a Java constant belongs to the command line alone. A node lacks the options that
      KNIME's own nodes stand for, such as those of files. A value that ends in `,...` is a list. Such an option, and one
      of the form `NAME=...`, may be typed several times.
      """;

  private static final String WEKA =
      """

      ## Weka

      `PerturbationRulesUpdateable` has the options of `PerturbationRules`. `MultisetSearch` takes its distance with `-A`.
      """;

  private static final List<String> OUTPUT = List.of("--format", "--out", "--threads", "--help");

  private final Map<Option<?>, String> constants = constants();
  private final StringBuilder page = new StringBuilder(START);

  private OptionsPage() throws IOException, ReflectiveOperationException {}

  public static void main(String[] unused) throws IOException, ReflectiveOperationException {
    Path file = SharedData.project("docs/options.md");
    String text = new OptionsPage().text();
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      Files.writeString(file, text);
    }
  }

  /** Every option that the engine declares, with the name of its constant. */
  static Map<Option<?>, String> constants() throws IOException, ReflectiveOperationException {
    Path sources = SharedData.project("src/main/java");
    Map<Option<?>, String> constants = new HashMap<>();
    try (Stream<Path> files = Files.walk(sources)) {
      for (Path file :
          files.filter(each -> each.getFileName().toString().matches("\\w+\\.java")).toList()) {
        String name = sources.relativize(file).toString().replaceAll("[/\\\\]", ".");
        addConstants(
            Class.forName(
                name.substring(0, name.lastIndexOf('.')), false, Run.class.getClassLoader()),
            constants);
      }
    }
    return constants;
  }

  private static void addConstants(Class<?> type, Map<Option<?>, String> constants)
      throws IllegalAccessException {
    for (Field field : type.getFields()) {
      if (field.getType() == Option.class) {
        String owner = type.getCanonicalName().substring(type.getPackageName().length() + 1);
        constants.put((Option<?>) field.get(null), owner + "." + field.getName());
      }
    }
    for (Class<?> nested : type.getClasses()) {
      addConstants(nested, constants);
    }
  }

  private String text() {
    List<Option<?>> columns = new ArrayList<>(DataFiles.OPTIONS);
    columns.removeAll(DataFiles.FILE_OPTIONS);
    List<Map.Entry<String, List<Option<?>>>> groups =
        List.of(
            Map.entry("Tolerance", Task.REDUCT.options()),
            Map.entry("Columns", columns),
            Map.entry("Files", DataFiles.FILE_OPTIONS));
    for (Class<? extends SetwiseCommand> type : Main.COMMANDS) {
      CommandLine command = Main.command(type);
      List<String> shared = new ArrayList<>();
      List<OptionSpec> own = flags(command);
      for (Map.Entry<String, List<Option<?>>> group : groups) {
        if (declared(command).containsAll(group.getValue())) {
          shared.add("[" + group.getKey() + "](#" + group.getKey().toLowerCase(Locale.ROOT) + ")");
          own.removeIf(flag -> group.getValue().stream().anyMatch(option -> isOf(flag, option)));
        }
      }
      own.removeIf(flag -> OUTPUT.contains(flag.longestName()));
      shared.add("[Output](#output)");
      section(
          command.getCommandName(),
          command.getCommandSpec().usageMessage().description()[0]
              + " It takes the options under "
              + String.join(", ", shared)
              + (own.isEmpty() ? "." : ", and these."),
          command,
          own);
    }
    CommandLine reduct = Main.command(ReductCommand.class);
    for (Map.Entry<String, List<Option<?>>> group : groups) {
      section(
          group.getKey(),
          "",
          reduct,
          flags(reduct).stream()
              .filter(flag -> group.getValue().stream().anyMatch(option -> isOf(flag, option)))
              .toList());
    }
    section(
        "Output",
        "",
        reduct,
        flags(reduct).stream().filter(flag -> OUTPUT.contains(flag.longestName())).toList());
    weka();
    return page.toString();
  }

  private void weka() {
    page.append(WEKA);
    for (Scheme scheme : Scheme.ALL) {
      page.append(
          "\n### "
              + scheme.name()
              + "\n\n| option | meaning | in the property sheet |\n|---|---|---|\n");
      for (Option<?> option : scheme.options()) {
        Property property = new Property(option);
        row("`" + property.synopsis() + "`", plain(scheme.help(option)), property.name());
      }
    }
  }

  private void section(String heading, String lead, CommandLine command, List<OptionSpec> flags) {
    page.append("\n## " + heading + "\n" + (lead.isEmpty() ? "" : "\n" + lead + "\n"));
    page.append(
        flags.isEmpty() ? "" : "\n| option | meaning | title | Java |\n|---|---|---|---|\n");
    for (OptionSpec flag : flags) {
      Option<?> option =
          declared(command).stream().filter(each -> isOf(flag, each)).findFirst().orElse(null);
      String value = flag.arity().max() == 0 ? "" : " " + flag.paramLabel();
      Stream<String> negated =
          Stream.of("--no-" + flag.longestName().substring(2)).filter(unused -> flag.negatable());
      row(
          Stream.concat(Stream.of(flag.names()), negated)
              .map(name -> "`" + name + value + "`")
              .collect(Collectors.joining(", ")),
          option == null
              ? plain(String.join(" ", flag.description()))
              : help(option, Flags.OPTION_NAMES),
          option == null ? "" : option.title(),
          option == null ? "" : "`" + constants.get(option) + "`");
    }
  }

  private void row(String... cells) {
    page.append("| " + String.join(" | ", cells) + " |\n");
  }

  private static String help(Option<?> option, OptionNames wording) {
    return plain(option.help().text((named, value) -> "`" + wording.of(named, value) + "`"));
  }

  /** Keeps Markdown from reading a help text's signs. */
  private static String plain(String text) {
    return text.replaceAll("[*|\\[]", "\\\\$0");
  }

  private static List<OptionSpec> flags(CommandLine command) {
    List<OptionSpec> flags = new ArrayList<>(command.getCommandSpec().options());
    flags.sort(Comparator.comparingInt(OptionSpec::order));
    return flags;
  }

  private static List<Option<?>> declared(CommandLine command) {
    return command.<SetwiseCommand>getCommand().flags().options();
  }

  private static boolean isOf(OptionSpec flag, Option<?> option) {
    return List.of(flag.names()).contains(Flags.OPTION_NAMES.of(option, null));
  }
}
