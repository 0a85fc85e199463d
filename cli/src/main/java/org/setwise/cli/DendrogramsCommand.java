package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Dendrograms;
import org.setwise.analysis.Task;
import org.setwise.hypergraph.Tree;
import org.setwise.options.Choices;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.report.DendrogramsReport;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise dendrograms}. */
@Command(
    name = "dendrograms",
    description = "Build a tree of the rows by each of six linkages, and compare the trees.",
    footer = "Example:%n  setwise dendrograms examples/cafes.csv --standardise --report trees.html")
final class DendrogramsCommand extends SetwiseCommand {
  /** What can be printed. */
  enum Show {
    DISTANCES,
    TREES,
    MERGES,
    CLUSTERS
  }

  @Parameters(paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--show",
      order = 102,
      paramLabel = "WHAT",
      description =
          "distances between the trees, trees as Newick, merges, or each row's clusters (default:"
              + " distances; for one linkage, clusters with -k and merges without).")
  private @Nullable Show show;

  @Option(
      names = "--save",
      order = 103,
      paramLabel = "FOLDER",
      description = "Also write each tree there, as Newick and as scipy's and R's merge tables.")
  private @Nullable Path folder;

  @Mixin private ReportOption report = new ReportOption();

  DendrogramsCommand() {
    super(Task.DENDROGRAMS.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    Dendrograms.Options options = Dendrograms.Options.of(settings);
    Show shown = shown(options.linkages().size() > 1, options.clusters());
    Dendrograms.Result result = Dendrograms.run(data.readToCluster(file, run), options, run);
    if (folder != null) {
      new TreeFolder(folder).write(result.trees());
    }
    ComparisonResult<Tree> comparison =
        shown == Show.DISTANCES || report.wanted() ? result.compare(run) : null;
    report.write(() -> DendrogramsReport.of(result, comparison).html());
    emit(
        switch (shown) {
          case DISTANCES -> Objects.requireNonNull(comparison).distances();
          case TREES -> result.newick();
          case MERGES -> result.merges();
          case CLUSTERS -> result.clusters();
        });
  }

  @Override
  Map<String, List<Path>> filesInFolders(Settings settings) {
    List<String> trees =
        settings.get(Dendrograms.Options.LINKAGES).stream().map(Choices::word).toList();
    return folder == null ? Map.of() : Map.of("--save", new TreeFolder(folder).files(trees));
  }

  private Show shown(boolean several, int clusters) {
    if (show == null) {
      return several ? Show.DISTANCES : clusters > 0 ? Show.CLUSTERS : Show.MERGES;
    }
    OptionException.check(show != Show.DISTANCES || several, "distances need two or more linkages");
    OptionException.check(show != Show.CLUSTERS || clusters > 0, "say how many clusters with -k");
    return show;
  }
}
