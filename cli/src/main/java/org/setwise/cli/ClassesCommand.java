package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughClasses;
import org.setwise.analysis.RoughClasses.Options;
import org.setwise.analysis.Task;
import org.setwise.options.Settings;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code setwise classes}. */
@Command(
    name = "classes",
    description = "List the largest groups of rows that are all like each other.",
    footer = "Example:%n  setwise classes examples/wu-hu.csv --settings examples/wu-hu.json")
final class ClassesCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  ClassesCommand() {
    super(Task.CLASSES.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    Options options = Options.of(settings);
    emit(RoughClasses.run(data.read(file, run), options, run));
  }
}
