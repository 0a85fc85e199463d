package org.setwise.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.clustering.Bootstrap;
import org.setwise.clustering.Clusterer;
import org.setwise.clustering.Dendrogram;
import org.setwise.clustering.DistanceMatrix;
import org.setwise.clustering.Distances;
import org.setwise.clustering.Linkage;
import org.setwise.clustering.RowDistance;
import org.setwise.clustering.Stability;
import org.setwise.hypergraph.Tree;
import org.setwise.options.Choices;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Tells which clusters can be trusted, by how well each is found again in resampled rows. */
public final class ClusterStability {
  /** The columns of {@link Result#table}. */
  public static final List<ResultColumn> COLUMNS =
      List.of(
          ResultColumn.integer("cluster"),
          ResultColumn.integer("size"),
          ResultColumn.number("jaccard"),
          ResultColumn.text("verdict"),
          ResultColumn.number("dissolved"),
          ResultColumn.number("recovered"),
          ResultColumn.list("examples"));

  /** The columns of {@link Result#members}. */
  public static final List<ResultColumn> MEMBER_COLUMNS =
      List.of(
          ResultColumn.text("id"), ResultColumn.integer("cluster"), ResultColumn.number("jaccard"));

  private static final int EXAMPLES = 3;

  /** A resample has about 63% of the rows, and so under half the pairs. */
  private static final double RESAMPLED_PAIRS = 0.5;

  private ClusterStability() {}

  /** A linkage, the number of clusters that its tree is cut into, and how to resample. */
  public record Options(Linkage linkage, int clusters, RowDistance distance, Bootstrap bootstrap) {
    public static final Option<Linkage> LINKAGE =
        Option.of("linkage", ValueType.choice(Linkage.class), "Linkage")
            .means("How the tree is built.")
            .byDefault(Linkage.WARD);
    public static final Option<Integer> CLUSTERS =
        Option.of("clusters", ValueType.INTEGER, "Clusters")
            .or("k")
            .atLeast(2)
            .means("The number of clusters to cut the tree into.")
            .byDefault(3);

    /** Ward's linkage on the default distance, cut into three. */
    public static final Options DEFAULTS = of(Settings.NONE);

    public Options {
      CLUSTERS.check(clusters);
    }

    public static Options of(Settings settings) {
      return new Options(
          settings.get(LINKAGE),
          settings.get(CLUSTERS),
          RowDistance.of(settings),
          Bootstrap.of(settings));
    }
  }

  /**
   * The clusters of all the rows, and the stability of each. Tables number clusters from 1.
   *
   * @param method what made the clusters, in a few words
   * @param labels each row's cluster from 0, negative for noise
   * @param tree the tree that was cut, if the clusterer is a linkage
   */
  public record Result(
      Dataset data,
      String method,
      int[] labels,
      @Nullable Tree tree,
      int resamples,
      List<Stability> clusters,
      List<String> notes) {
    /** A row for each cluster, with the ids of its first rows. */
    public ResultTable table() {
      Map<Integer, List<String>> examples = new HashMap<>();
      for (int row = 0; row < labels.length; row++) {
        List<String> ids = examples.computeIfAbsent(labels[row], cluster -> new ArrayList<>());
        if (ids.size() < EXAMPLES) {
          ids.add(data.id(row));
        }
      }
      return new ResultTable(
          COLUMNS,
          sink ->
              clusters.forEach(
                  cluster ->
                      sink.row(
                          cluster.cluster() + 1,
                          cluster.size(),
                          cluster.mean(),
                          cluster.verdict().words(),
                          cluster.dissolved(),
                          cluster.recovered(),
                          examples.get(cluster.cluster()))));
    }

    /** A row for each row of the data, with its cluster and that cluster's mean similarity. */
    public ResultTable members() {
      Map<Integer, Double> means = new HashMap<>();
      clusters.forEach(cluster -> means.put(cluster.cluster(), cluster.mean()));
      IntFunction<@Nullable Integer> number = row -> labels[row] < 0 ? null : labels[row] + 1;
      return ResultTable.of(
          MEMBER_COLUMNS,
          labels.length,
          row -> new Object[] {data.id(row), number.apply(row), means.get(labels[row])});
    }
  }

  /** Tests a cut linkage. Columns are scaled once, on all the rows. */
  public static Result run(Dataset input, Options options, Run run) {
    RowDistance distance = options.distance().on(input.features(), run);
    Dataset data = distance.named(input);
    Linkage linkage = options.linkage();
    String method = Choices.word(linkage) + " linkage on " + distance.description();
    if (data.rows() == 0) {
      return run(data, method, (rows, inner) -> rows, options.bootstrap(), run);
    }
    Dendrogram.requireCut(data.rows(), options.clusters());
    Distances distances = distance.between(data.features(), List.of(linkage), run);
    Dendrogram whole = linkage.cluster(distances, run);
    Clusterer cut =
        (rows, inner) ->
            linkage
                .cluster(distances.select(rows), inner)
                .cut(Math.min(options.clusters(), rows.length));
    double matrices = distance.storedMatrices() + RESAMPLED_PAIRS * run.threads();
    int[] labels = whole.cut(options.clusters());
    Tree tree = whole.toTree(Dendrograms.leaves(data, run));
    Bootstrap bootstrap = options.bootstrap();
    List<Stability> clusters =
        bootstrap.test(
            labels, DistanceMatrix.fits(data.rows(), matrices) ? cut : oneAtATime(cut), run);
    return new Result(data, method, labels, tree, bootstrap.resamples(), clusters, run.notes());
  }

  /**
   * Tests any clusterer of the data's rows.
   *
   * @param method what the report calls the clusterer
   */
  public static Result run(
      Dataset data, String method, Clusterer clusterer, Bootstrap bootstrap, Run run) {
    int[] rows = IntStream.range(0, data.rows()).toArray();
    int[] labels = rows.length == 0 ? rows : clusterer.cluster(rows, run);
    long noise = Arrays.stream(labels).filter(label -> label < 0).count();
    if (noise > 0) {
      run.note(noise + " of the rows are noise, and in no cluster");
    }
    List<Stability> clusters = bootstrap.test(labels, clusterer, run);
    return new Result(data, method, labels, null, bootstrap.resamples(), clusters, run.notes());
  }

  private static Clusterer oneAtATime(Clusterer clusterer) {
    Object turn = new Object();
    return (rows, run) -> {
      synchronized (turn) {
        return clusterer.cluster(rows, run);
      }
    };
  }
}
