package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.ObjectOptions;
import org.setwise.analysis.RowDistances;
import org.setwise.analysis.Task;
import org.setwise.options.Settings;
import org.setwise.report.DistancesReport;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code setwise distances}. */
@Command(
    name = "distances",
    description = "Show how much each row, or group of rows, perturbs each other one.",
    footer =
        "Forward is how much the first has that the second lacks; backward is the reverse.%n%n"
            + "Example:%n  setwise distances articles.tsv --group-by label --report topics.html")
final class DistancesCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Mixin private ReportOption report = new ReportOption();

  DistancesCommand() {
    super(Task.DISTANCES.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    ObjectOptions options = ObjectOptions.of(settings);
    RowDistances distances = RowDistances.run(data.read(file, run), options, run);
    report.write(() -> DistancesReport.html(distances, run.notes()));
    emit(distances.pairs());
  }
}
