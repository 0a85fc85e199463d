package org.setwise.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.setwise.io.OutputFile;
import org.setwise.io.ResultWriter;
import org.setwise.io.TextFiles;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What every subcommand has: where its result goes, its threads, and errors as plain lines. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%n")
abstract class SetwiseCommand implements Callable<Integer> {
  private static final int BAD_INPUT = 1;

  /** What a shell reports for a program that wrote to a closed pipe. */
  private static final int CLOSED_PIPE = 141;

  @ParentCommand private @Nullable Main parent;
  @Spec private @Nullable CommandSpec spec;
  private @Nullable UncheckedIOException outputFailure;

  @CommandLine.Option(
      names = "--format",
      order = 900,
      paramLabel = "FORMAT",
      description = "table, csv or json (default: as the name of --out ends, or else table).")
  private ResultWriter.@Nullable Format format;

  @CommandLine.Option(
      names = "--out",
      order = 901,
      paramLabel = "FILE",
      description = "Write the result here, not to standard output.")
  private @Nullable Path outFile;

  @CommandLine.Option(
      names = {"-h", "--help"},
      order = 903,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final Flags flags;

  /** A command that takes these of the engine's options, besides those that it annotates. */
  @SafeVarargs
  SetwiseCommand(List<Option<?>>... groups) {
    List<Option<?>> all = new ArrayList<>();
    for (List<Option<?>> group : groups) {
      all.addAll(group);
    }
    all.add(Run.THREADS);
    flags = new Flags(all.stream().distinct().toList());
  }

  final Flags flags() {
    return flags;
  }

  /** Does the command's work, ending with one call of {@code emit}. */
  abstract void execute(Settings settings, Run run);

  /** For each option that names a folder, the files that the command will write there. */
  Map<String, List<Path>> filesInFolders(Settings settings) {
    return Map.of();
  }

  final ResultWriter.Format format() {
    if (format != null) {
      return format;
    }
    return switch (outFile == null ? "" : TextFiles.extension(outFile)) {
      case "csv" -> ResultWriter.Format.CSV;
      case "json" -> ResultWriter.Format.JSON;
      default -> ResultWriter.Format.TABLE;
    };
  }

  /** Whether --out or --format was given. */
  final boolean directsResult() {
    return outFile != null || format != null;
  }

  /** Writes the result in the chosen format. */
  final void emit(ResultTable result) {
    emit(out -> ResultWriter.write(result, format(), out));
  }

  /**
   * Writes text of the command's own making as the result. If its reader has gone, the command
   * still goes on to write its files.
   */
  final void emit(OutputFile.Content content) {
    boolean forPeople = format() == ResultWriter.Format.TABLE;
    if (outFile != null) {
      OutputFile.write(outFile, out -> content.writeTo(forPeople ? new PrintableWriter(out) : out));
      return;
    }
    Main setwise = Objects.requireNonNull(parent);
    setwise.terminal().endProgress();
    Writer out = setwise.out();
    try {
      try {
        content.writeTo(
            forPeople || Boolean.getBoolean("setwise.screen") ? new PrintableWriter(out) : out);
      } finally {
        out.flush();
      }
    } catch (IOException e) {
      outputFailure = new UncheckedIOException(e);
    } catch (UncheckedIOException e) {
      outputFailure = e;
    }
  }

  @Override
  public final Integer call() {
    Terminal terminal = Objects.requireNonNull(parent).terminal();
    try {
      CommandSpec command = Objects.requireNonNull(spec);
      Settings settings = flags.settings(command);
      OutputCheck.require(command, filesInFolders(settings));
      execute(settings, Run.of(settings.get(Run.THREADS), terminal));
      if (outputFailure != null) {
        throw outputFailure;
      }
      return ExitCode.OK;
    } catch (InputException e) {
      terminal.say("setwise: " + e.message().text(Flags.OPTION_NAMES));
      return e instanceof OptionException ? ExitCode.USAGE : BAD_INPUT;
    } catch (UncheckedIOException e) {
      String reason = TextFiles.reason(Objects.requireNonNullElse(e.getCause(), e));
      if (reason.contains("Broken pipe")) {
        return CLOSED_PIPE;
      }
      terminal.say("setwise: " + reason);
      return BAD_INPUT;
    } catch (OutOfMemoryError e) {
      long heap = Runtime.getRuntime().maxMemory() >> 20;
      terminal.say(
          "setwise: out of memory in %s MB; give Java more, as in JAVA_OPTS=-Xmx%sg setwise ..."
              .formatted(heap, Math.max(8, heap >> 8)));
      return BAD_INPUT;
    } finally {
      terminal.endProgress();
    }
  }
}
