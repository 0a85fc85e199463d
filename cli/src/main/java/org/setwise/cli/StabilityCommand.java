package org.setwise.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ClusterStability;
import org.setwise.analysis.ClusterStability.Options;
import org.setwise.analysis.Task;
import org.setwise.clustering.Bootstrap;
import org.setwise.clustering.Linkage;
import org.setwise.clustering.RowDistance;
import org.setwise.clustering.RowDistance.Kind;
import org.setwise.options.Choices;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.report.StabilityReport;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise stability}. */
@Command(
    name = "stability",
    description = "Tell how well each cluster survives resampling of the rows.",
    footer =
        "Examples:%n  setwise stability examples/cafes.csv --clusterer ward -k 4 --standardise"
            + "%n  setwise stability examples/cafes.csv --clusterer \"SimpleKMeans -N 4\"")
final class StabilityCommand extends SetwiseCommand {
  /** What can be printed. */
  enum Show {
    CLUSTERS,
    MEMBERS
  }

  @Parameters(paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--clusterer",
      paramLabel = "SPEC",
      description = "A linkage, or in its place a Weka clusterer with its options.")
  private @Nullable String clusterer;

  @Option(
      names = "--show",
      order = 104,
      paramLabel = "WHAT",
      description = "clusters (the default), or members: each row's cluster.")
  private Show show = Show.CLUSTERS;

  @Mixin private ReportOption report = new ReportOption();

  StabilityCommand() {
    super(Task.STABILITY.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    String[] words =
        Objects.requireNonNullElse(clusterer, "")
            .strip()
            .toLowerCase(Locale.ROOT)
            .split("[\\s:]", 2);
    OptionException.check(
        clusterer == null || settings.find(Options.LINKAGE) == null,
        "give --clusterer or --linkage, not both");
    ClusterStability.Result result =
        clusterer == null || Choices.words(Linkage.class).contains(words[0])
            ? ofLinkage(words, settings, run)
            : ofWeka(clusterer, settings, run);
    report.write(() -> StabilityReport.of(result).html());
    emit(show == Show.CLUSTERS ? result.table() : result.members());
  }

  private ClusterStability.Result ofLinkage(String[] words, Settings settings, Run run) {
    Options options =
        Options.of(clusterer == null ? settings : settings.withTyped(Options.LINKAGE, words[0]));
    OptionException.check(
        settings.find(Options.CLUSTERS) != null && words.length == 1,
        "give a linkage's number of clusters with -k, as in --clusterer "
            + Choices.word(options.linkage())
            + " -k 3");
    return ClusterStability.run(new DataFiles(settings).readToCluster(file, run), options, run);
  }

  private ClusterStability.Result ofWeka(String clusterer, Settings settings, Run run) {
    Bootstrap bootstrap = Bootstrap.of(settings);
    WekaClusterer scheme = new WekaClusterer(clusterer);
    RowDistance chosen = RowDistance.of(settings);
    OptionException.check(
        settings.find(Options.CLUSTERS) == null
            && !chosen.standardise()
            && (chosen.kind() == Kind.AUTO || chosen.kind() == Kind.EUCLIDEAN),
        "-k, --distance and --standardise are for linkages; a Weka clusterer has options of its own,"
            + " as in --clusterer \"SimpleKMeans -N 3\"");
    Dataset rows = new DataFiles(settings).readToCluster(file, run);
    if (chosen.kind() == Kind.AUTO
        && chosen.on(rows.features(), run.inner()).kind() == Kind.PRECOMPUTED) {
      throw new InputException(
          file
              + " holds distances, which a Weka clusterer cannot use: choose a linkage, as in"
              + " --clusterer average -k 3, or add --distance euclidean if they are measurements");
    }
    return ClusterStability.run(rows, clusterer, scheme.over(rows.features()), bootstrap, run);
  }
}
