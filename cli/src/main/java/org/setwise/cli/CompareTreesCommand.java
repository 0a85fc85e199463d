package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.TreeComparison;
import org.setwise.analysis.TreeComparison.Rooting;
import org.setwise.hypergraph.Tree;
import org.setwise.io.CsvOptions;
import org.setwise.io.TreeFormat;
import org.setwise.io.TreeReader;
import org.setwise.options.OptionException;
import org.setwise.report.TreeComparisonReport;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise compare-trees}. */
@Command(
    name = "compare-trees",
    description = "Measure how far apart trees are, from 0 (the same clades or splits) to 1.",
    footer =
        "Example:%n  setwise compare-trees bootstrap.nwk --reference best.nwk --report trees.html")
final class CompareTreesCommand extends SetwiseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Trees as Newick or NEXUS, or merge tables from scipy or R.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--rooted",
      order = 20,
      description =
          "Take each root as it is written. By default the trees are compared as unrooted if any is marked [&U], or is unmarked and has three branches at its root.")
  private boolean rooted;

  @Option(names = "--unrooted", order = 21, description = "Ignore the roots, and compare splits.")
  private boolean unrooted;

  @Option(
      names = "--outgroup",
      order = 22,
      paramLabel = "LEAF",
      description = "Root every tree on the branch to this leaf.")
  private @Nullable String outgroup;

  @Option(
      names = "--input-format",
      order = 600,
      paramLabel = "FORMAT",
      description = "newick, nexus, scipy or hclust (default: as the content shows).")
  private TreeFormat inputFormat = TreeFormat.AUTO;

  @Mixin private ComparisonFlags flags = new ComparisonFlags();
  @Mixin private FileOptions fileOptions = new FileOptions();
  @Mixin private ReportOption report = new ReportOption();

  @Override
  void execute(Run run) {
    OptionException.check(!(rooted && unrooted), "give --rooted or --unrooted, not both");
    TreeComparison.Options own =
        new TreeComparison.Options(
            rooted ? Rooting.ROOTED : unrooted ? Rooting.UNROOTED : Rooting.AUTO, outgroup);
    CsvOptions csv = fileOptions.csv();
    ComparisonOptions options = flags.options(csv, run);
    ComparisonFiles<Tree> trees =
        flags.read(files, file -> TreeReader.read(file, inputFormat, csv, run), run);
    ComparisonResult<Tree> result =
        TreeComparison.run(trees.inputs(), options.withReference(trees.reference()), own, run);
    flags.writeDendrogram(result);
    emit(flags.table(result));
    report.write(() -> TreeComparisonReport.of(result).html());
  }
}
