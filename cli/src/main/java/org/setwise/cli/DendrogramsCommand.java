package org.setwise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Dendrograms;
import org.setwise.clustering.Linkage;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.MergeTableWriter;
import org.setwise.io.NewickWriter;
import org.setwise.io.OutputFile;
import org.setwise.io.TextFiles;
import org.setwise.report.DendrogramsReport;
import org.setwise.run.InputException;
import org.setwise.run.OptionException;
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

  @Parameters(paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = {"--linkages", "--linkage"},
      order = 100,
      split = ",",
      paramLabel = "NAME",
      description = "Some of single, complete, average, median, centroid, ward (default: all).")
  private @Nullable List<Linkage> linkages;

  @Option(
      names = {"-k", "--clusters"},
      order = 101,
      paramLabel = "N",
      description = "Also cut each tree into this many clusters.")
  private int clusters;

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

  @Mixin private RowDistanceOptions distance = new RowDistanceOptions();
  @Mixin private DataOptions data = new DataOptions();
  @Mixin private ReportOption report = new ReportOption();

  @Override
  void execute(Run run) {
    Dendrograms.Options options =
        new Dendrograms.Options(
            linkages == null ? Dendrograms.Options.DEFAULTS.linkages() : linkages,
            distance.distance(data),
            clusters);
    Show shown = shown(options.linkages().size() > 1);
    Dendrograms.Result result = Dendrograms.run(data.read(file, run), options, run);
    if (result.trees().isEmpty()) {
      throw new InputException(file + " has no rows to cluster");
    }
    if (folder != null) {
      save(result.trees(), folder);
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

  private Show shown(boolean several) {
    if (show == null) {
      return several ? Show.DISTANCES : clusters > 0 ? Show.CLUSTERS : Show.MERGES;
    }
    OptionException.check(show != Show.DISTANCES || several, "distances need two or more linkages");
    OptionException.check(show != Show.CLUSTERS || clusters > 0, "say how many clusters with -k");
    return show;
  }

  private static void save(List<Named<Tree>> trees, Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new InputException("cannot make the folder " + folder + ": " + TextFiles.reason(e), e);
    }
    for (Named<Tree> named : trees) {
      Tree tree = named.value();
      String name = named.name();
      OutputFile.write(
          folder.resolve(name + ".nwk"), out -> out.write(NewickWriter.write(tree) + "\n"));
      OutputFile.write(
          folder.resolve(name + ".scipy.txt"), out -> MergeTableWriter.scipy(tree, out));
      OutputFile.write(
          folder.resolve(name + ".hclust.csv"), out -> MergeTableWriter.hclust(tree, out));
    }
    Items leaves = trees.get(0).value().items();
    OutputFile.write(folder.resolve("labels.txt"), out -> MergeTableWriter.labels(leaves, out));
  }
}
