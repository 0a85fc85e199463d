package org.setwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.setwise.io.Printable;
import org.setwise.options.Choices;
import org.setwise.options.OptionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code setwise} command. Exit status is 0, 1 for bad input, or 2 for a wrong call. */
@Command(
    name = "setwise",
    mixinStandardHelpOptions = true,
    description = "Rule classifiers, distances between clusterings and trees, and rough sets.",
    footer = "%nEach command has --help. To begin:%n  setwise benchmark")
public final class Main {
  static final List<Class<? extends SetwiseCommand>> COMMANDS =
      List.of(
          BenchmarkCommand.class,
          TrainCommand.class,
          PredictCommand.class,
          DistancesCommand.class,
          NeighboursCommand.class,
          CompareClusteringsCommand.class,
          CompareTreesCommand.class,
          DendrogramsCommand.class,
          StabilityCommand.class,
          GranulesCommand.class,
          ClassesCommand.class,
          ApproximateCommand.class,
          ReductCommand.class,
          QueryCommand.class,
          SearchCommand.class,
          ConvertCommand.class,
          ExplorerCommand.class);

  /** Without these Weka may go online, and logs each native matrix library that it misses. */
  static final Map<String, String> QUIET_WEKA =
      Map.of(
          "weka.packageManager.offline", "true",
          "com.github.fommil.netlib.ARPACK", "com.github.fommil.netlib.F2jARPACK",
          "com.github.fommil.netlib.BLAS", "com.github.fommil.netlib.F2jBLAS",
          "com.github.fommil.netlib.LAPACK", "com.github.fommil.netlib.F2jLAPACK");

  private final Writer out;
  private final Terminal terminal;

  private Main(Writer out, Terminal terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  public static void main(String[] arguments) {
    System.exit(run(arguments, writer(FileDescriptor.out), writer(FileDescriptor.err)));
  }

  /** Runs one call and returns its exit status. Results go to {@code out}, all else to err. */
  public static int run(String[] typed, Writer out, Writer err) {
    QUIET_WEKA.forEach(System::setProperty);
    // No option takes these types, and loading them would slow every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    String[] arguments = withHelpAsOption(typed);
    PrintWriter errors = new PrintWriter(err, true);
    CommandLine line = new CommandLine(new Main(out, new Terminal(errors)));
    for (Class<? extends SetwiseCommand> type : needed(arguments[0])) {
      line.addSubcommand(command(type));
    }
    String version = Main.class.getPackage().getImplementationVersion();
    line.getCommandSpec().version("setwise " + Objects.requireNonNullElse(version, "(unreleased)"));
    return line.setOut(new PrintWriter(out, true))
        .setErr(errors)
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100)
        .setParameterExceptionHandler((e, unused) -> wrongCall(e))
        .execute(arguments);
  }

  /** A command with all its options. */
  static CommandLine command(Class<? extends SetwiseCommand> type) {
    CommandLine command = new CommandLine(type);
    command.<SetwiseCommand>getCommand().flags().addTo(command.getCommandSpec());
    acceptWords(command);
    DashedValues.allowDashes(command);
    return command;
  }

  /** No arguments, "help" and "help COMMAND" all ask for help. */
  private static String[] withHelpAsOption(String[] typed) {
    if (typed.length > 0 && !typed[0].equals("help")) {
      return typed;
    }
    return typed.length > 1 ? new String[] {typed[1], "--help"} : new String[] {"--help"};
  }

  Writer out() {
    return out;
  }

  Terminal terminal() {
    return terminal;
  }

  /** Building a command's options is most of the start-up time, so only the named one is built. */
  private static List<Class<? extends SetwiseCommand>> needed(String name) {
    for (Class<? extends SetwiseCommand> type : COMMANDS) {
      if (type.getSimpleName().equalsIgnoreCase(name.replace("-", "") + "Command")) {
        return List.of(type);
      }
    }
    return COMMANDS;
  }

  /** Lets every option of an enum type take the engine's words for its constants. */
  private static void acceptWords(CommandLine command) {
    for (ArgSpec argument : command.getCommandSpec().args()) {
      for (Class<?> type : argument.auxiliaryTypes()) {
        if (type.isEnum()) {
          acceptWords(command, type);
        }
      }
    }
  }

  private static <T> void acceptWords(CommandLine command, Class<T> type) {
    command.registerConverter(
        type,
        word -> {
          try {
            return type.cast(Choices.parse(type.asSubclass(Enum.class), word));
          } catch (OptionException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
          }
        });
  }

  private static int wrongCall(ParameterException e) {
    CommandLine line = e.getCommandLine();
    PrintWriter errors = line.getErr();
    errors.println(Printable.lines("setwise: " + e.getMessage()));
    UnmatchedArgumentException.printSuggestions(e, errors);
    errors.println("See '" + line.getCommandSpec().qualifiedName() + " --help'.");
    return CommandLine.ExitCode.USAGE;
  }

  private static Writer writer(FileDescriptor stream) {
    return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16);
  }
}
