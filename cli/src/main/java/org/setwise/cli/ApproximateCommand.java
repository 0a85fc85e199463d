package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.setwise.analysis.RoughApproximation;
import org.setwise.analysis.RoughApproximation.Options;
import org.setwise.analysis.RoughApproximation.Result;
import org.setwise.report.ApproximationReport;
import org.setwise.rough.Approximator;
import org.setwise.rough.Form;
import org.setwise.rough.GranuleKind;
import org.setwise.rough.Level;
import org.setwise.rough.Part;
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
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--per-row",
      order = 1,
      description = "List each row's region and possible classes in place of the counts.")
  private boolean perRow;

  @Option(
      names = "--level",
      order = 2,
      paramLabel = "LEVEL",
      description = "The granules: su (the default), sc or sl.")
  private Level level = Approximator.DEFAULT.kind().level();

  @Option(
      names = "--part",
      order = 3,
      split = ",",
      paramLabel = "PART",
      description = "Only these parts of them: better, worse, same.")
  private List<Part> parts = new ArrayList<>();

  @Option(
      names = "--form",
      order = 4,
      paramLabel = "FORM",
      description = "pointwise (the default) or union.")
  private Form form = Approximator.DEFAULT.form();

  @Option(
      names = "--search-steps",
      order = 5,
      paramLabel = "N",
      description =
          "At level sc, the steps before a row is left undecided (default: ${DEFAULT-VALUE}).")
  private long searchSteps = Approximator.DEFAULT.searchSteps();

  @Mixin private ReportOption report = new ReportOption();
  @Mixin private ToleranceFlags tolerance = new ToleranceFlags();
  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    GranuleKind kind = new GranuleKind(level, Set.copyOf(parts));
    Options options = new Options(tolerance.settings(), new Approximator(kind, form, searchSteps));
    Dataset table = data.readWithClass(file, run);
    Result result = RoughApproximation.run(table, options, run);
    report.write(() -> ApproximationReport.html(table, options, result, run));
    emit(perRow ? result.rows() : result.classes());
  }
}
