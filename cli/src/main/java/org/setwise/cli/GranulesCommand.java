package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughGranules;
import org.setwise.analysis.RoughGranules.Options;
import org.setwise.analysis.Task;
import org.setwise.options.Settings;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code setwise granules}. */
@Command(
    name = "granules",
    description = "List the rows that are like each row: a little better, worse or the same.",
    footer = "Example:%n  setwise granules examples/wu-hu.csv --settings examples/wu-hu.json")
final class GranulesCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  GranulesCommand() {
    super(Task.GRANULES.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    Options options = Options.of(settings);
    emit(RoughGranules.run(data.read(file, run), options, run));
  }
}
