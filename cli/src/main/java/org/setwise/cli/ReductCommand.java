package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughReduct;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code setwise reduct}. */
@Command(
    name = "reduct",
    description = "Find a minimal set of columns that keeps the quality, and the core.",
    footer = "Example:%n  setwise reduct examples/loans.csv --lambda 0.8")
final class ReductCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Mixin private ToleranceFlags tolerance = new ToleranceFlags();
  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    ToleranceSettings settings = tolerance.settings();
    emit(RoughReduct.run(data.readWithClass(file, run), settings, run).table());
  }
}
