package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughApproximation.Options;
import org.setwise.analysis.RoughApproximation.Result;
import org.setwise.analysis.Task;
import org.setwise.options.Settings;
import org.setwise.report.ApproximationReport;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise approximate}. */
@Command(
    name = "approximate",
    description = "Count the rows that certainly, and that possibly, belong to each class.",
    footer = "Example:%n  setwise approximate examples/loans.csv --lambda 0.8 --report loans.html")
final class ApproximateCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--per-row",
      order = 1,
      description = "List each row's region and possible classes in place of the counts.")
  private boolean perRow;

  @Mixin private ReportOption report = new ReportOption();

  ApproximateCommand() {
    super(Task.APPROXIMATE.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    Options options = Options.of(settings);
    Dataset table = data.readWithClass(file, run);
    Result result = RoughApproximation.run(table, options, run);
    report.write(() -> ApproximationReport.html(table, options, result, run));
    emit(perRow ? result.rows() : result.classes());
  }
}
