package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughClasses;
import org.setwise.analysis.RoughClasses.Options;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise classes}. */
@Command(
    name = "classes",
    description = "List the largest groups of rows that are all like each other.",
    footer = "Example:%n  setwise classes examples/wu-hu.csv --settings examples/wu-hu.json")
final class ClassesCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--max-classes",
      order = 1,
      paramLabel = "N",
      description = "Fail past this many classes (default: ${DEFAULT-VALUE}).")
  private long maxClasses = Options.DEFAULTS.maxClasses();

  @Mixin private ToleranceFlags tolerance = new ToleranceFlags();
  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    Options options = new Options(tolerance.settings(), maxClasses);
    emit(RoughClasses.run(data.read(file, run), options, run));
  }
}
