package org.setwise.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ClusterStability;
import org.setwise.clustering.Bootstrap;
import org.setwise.clustering.Linkage;
import org.setwise.clustering.RowDistance;
import org.setwise.clustering.RowDistance.Kind;
import org.setwise.options.Choices;
import org.setwise.options.OptionException;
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

  @Parameters(paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--clusterer",
      required = true,
      order = 100,
      paramLabel = "SPEC",
      description =
          "A linkage (single, complete, average, median, centroid, ward), or a Weka clusterer"
              + " with its options.")
  private String clusterer = "";

  @Option(
      names = {"-k", "--clusters"},
      order = 101,
      paramLabel = "N",
      description = "The number of clusters to cut a linkage's tree into.")
  private @Nullable Integer clusters;

  @Option(
      names = "--resamples",
      order = 102,
      paramLabel = "N",
      description = "The number of bootstrap resamples (default: 100).")
  private int resamples = Bootstrap.DEFAULTS.resamples();

  @Option(
      names = "--seed",
      order = 103,
      paramLabel = "N",
      description = "The seed of the resamples (default: 1).")
  private long seed = Bootstrap.DEFAULTS.seed();

  @Option(
      names = "--show",
      order = 104,
      paramLabel = "WHAT",
      description = "clusters (the default), or members: each row's cluster.")
  private Show show = Show.CLUSTERS;

  @Mixin private RowDistanceOptions distance = new RowDistanceOptions();
  @Mixin private DataOptions data = new DataOptions();
  @Mixin private ReportOption report = new ReportOption();

  @Override
  void execute(Run run) {
    Bootstrap bootstrap = new Bootstrap(resamples, seed);
    String[] words = clusterer.strip().toLowerCase(Locale.ROOT).split("[\\s:]", 2);
    ClusterStability.Result result =
        Choices.words(Linkage.class).contains(words[0])
            ? ofLinkage(words, bootstrap, run)
            : ofWeka(bootstrap, run);
    report.write(() -> StabilityReport.of(result).html());
    emit(show == Show.CLUSTERS ? result.table() : result.members());
  }

  private ClusterStability.Result ofLinkage(String[] words, Bootstrap bootstrap, Run run) {
    if (clusters == null || words.length > 1) {
      throw new OptionException(
          "give a linkage's number of clusters with -k, as in --clusterer " + words[0] + " -k 3");
    }
    ClusterStability.Options options =
        new ClusterStability.Options(
            Choices.parse(Linkage.class, words[0]), clusters, distance.distance(data), bootstrap);
    return ClusterStability.run(data.readToCluster(file, run), options, run);
  }

  private ClusterStability.Result ofWeka(Bootstrap bootstrap, Run run) {
    WekaClusterer scheme = new WekaClusterer(clusterer);
    RowDistance chosen = distance.distance(data);
    OptionException.check(
        clusters == null
            && !chosen.standardise()
            && (chosen.kind() == Kind.AUTO || chosen.kind() == Kind.EUCLIDEAN),
        "-k, --distance and --standardise are for linkages; a Weka clusterer has options of its own,"
            + " as in --clusterer \"SimpleKMeans -N 3\"");
    Dataset rows = data.readToCluster(file, run);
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
