package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughReduct;
import org.setwise.analysis.Task;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.options.Settings;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code setwise reduct}. */
@Command(
    name = "reduct",
    description = "Find a minimal set of columns that keeps the quality, and the core.",
    footer = "Example:%n  setwise reduct examples/loans.csv --lambda 0.8")
final class ReductCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  ReductCommand() {
    super(Task.REDUCT.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    ToleranceSettings tolerance = ToleranceOptions.of(settings);
    emit(RoughReduct.run(data.readWithClass(file, run), tolerance, run).table());
  }
}
