package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Task;
import org.setwise.analysis.TreeComparison;
import org.setwise.hypergraph.Tree;
import org.setwise.io.CsvOptions;
import org.setwise.io.TreeFormat;
import org.setwise.io.TreeReader;
import org.setwise.options.Settings;
import org.setwise.report.TreeComparisonReport;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code setwise compare-trees}. */
@Command(
    name = "compare-trees",
    description = "Measure how far apart trees are, from 0 (the same clades or splits) to 1.",
    footer =
        "--reference takes a file, or a name as the result shows it.%n%n"
            + "Example:%n  setwise compare-trees bootstrap.nwk --reference best.nwk --report trees.html")
final class CompareTreesCommand extends SetwiseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Trees as Newick or NEXUS, or merge tables from scipy or R.")
  private List<Path> files = new ArrayList<>();

  @Mixin private ComparisonFlags flags = new ComparisonFlags();
  @Mixin private ReportOption report = new ReportOption();

  CompareTreesCommand() {
    super(Task.COMPARE_TREES.options(), List.of(TreeFormat.OPTION), DataFiles.FILE_OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    TreeComparison.Options own = TreeComparison.Options.of(settings);
    CsvOptions csv = CsvOptions.of(settings);
    ComparisonOptions options = ComparisonOptions.of(settings, run);
    ComparisonFiles<Tree> trees =
        ComparisonFiles.read(
            files,
            options.reference(),
            file -> TreeReader.read(file, settings.get(TreeFormat.OPTION), csv, run),
            run);
    ComparisonResult<Tree> result =
        TreeComparison.run(trees.inputs(), options.withReference(trees.reference()), own, run);
    flags.writeDendrogram(result);
    emit(flags.table(result));
    report.write(() -> TreeComparisonReport.of(result).html());
  }
}
