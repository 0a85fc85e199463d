package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.clustering.Dendrogram;
import org.setwise.clustering.DistanceMatrix;
import org.setwise.clustering.Distances;
import org.setwise.clustering.Linkage;
import org.setwise.clustering.RowDistance;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.internal.Names;
import org.setwise.io.MergeTableWriter;
import org.setwise.io.NewickWriter;
import org.setwise.options.Choices;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.ResultColumn;
import org.setwise.table.ResultTable;

/** Builds a tree of a table's rows by each of some linkages (section 3.2 of the paper). */
public final class Dendrograms {
  /** The columns of {@link Result#newick}. */
  public static final List<ResultColumn> TREE_COLUMNS =
      List.of(ResultColumn.text("linkage"), ResultColumn.text("newick"));

  /** The columns of {@link Result#merges}. */
  public static final List<ResultColumn> MERGE_COLUMNS =
      List.of(
          ResultColumn.text("linkage"),
          ResultColumn.integer("step"),
          ResultColumn.integer("first"),
          ResultColumn.integer("second"),
          ResultColumn.number("height"),
          ResultColumn.integer("size"));

  private Dendrograms() {}

  /** Which trees to build. */
  public record Options(List<Linkage> linkages, RowDistance distance, int clusters) {
    public static final Option<List<Linkage>> LINKAGES =
        Option.of("linkages", ValueType.list(ValueType.choice(Linkage.class)), "Linkages")
            .or("linkage")
            .mustBe("at least one", linkages -> !linkages.isEmpty())
            .means("One tree is built by each.")
            .byDefault(List.of(Linkage.values()));
    public static final Option<Integer> CLUSTERS =
        Option.of("clusters", ValueType.INTEGER, "Clusters")
            .or("k")
            .atLeast(0)
            .means("The number of clusters to cut each tree into; 0 for no cut.")
            .byDefault(0);

    /** All six linkages on the default distance, uncut. */
    public static final Options DEFAULTS = of(Settings.NONE);

    public Options {
      CLUSTERS.check(clusters);
      linkages = LINKAGES.check(linkages).stream().distinct().toList();
    }

    public static Options of(Settings settings) {
      return new Options(settings.get(LINKAGES), RowDistance.of(settings), settings.get(CLUSTERS));
    }
  }

  /**
   * The trees; none for a table without rows.
   *
   * @param options with the distance that was used
   * @param trees named after their linkages; leaf i is row i
   * @param cuts for each tree, each row's cluster from 0; empty without a cut
   */
  public record Result(
      Options options, List<Named<Tree>> trees, List<int[]> cuts, List<String> notes) {
    /** A row for each tree, with its Newick text. */
    public ResultTable newick() {
      return new ResultTable(
          TREE_COLUMNS,
          sink -> trees.forEach(tree -> sink.row(tree.name(), NewickWriter.write(tree.value()))));
    }

    /** Every tree's merges, numbered as R does: -i is the i-th row and k the result of step k. */
    public ResultTable merges() {
      return new ResultTable(MERGE_COLUMNS, sink -> trees.forEach(tree -> merges(tree, sink)));
    }

    /** A row for each row of the data, with its cluster, from 1, in each cut. */
    public ResultTable clusters() {
      List<ResultColumn> columns = clusterColumns(options);
      return ResultTable.of(
          columns,
          cuts.isEmpty() ? 0 : cuts.get(0).length,
          row -> {
            Stream<String> id = Stream.of(trees.get(0).value().label(row));
            return Stream.concat(id, cuts.stream().map(cut -> cut[row] + 1)).toArray();
          });
    }

    /** Compares every pair of the trees by rho2; null unless there are two or more. */
    public @Nullable ComparisonResult<Tree> compare(Run run) {
      return trees.size() < 2 ? null : TreeComparison.run(trees, ComparisonOptions.DEFAULTS, run);
    }

    private static void merges(Named<Tree> named, ResultTable.Sink sink) {
      Tree tree = named.value();
      for (int node = tree.leafCount(); node < tree.nodeCount(); node++) {
        int step = MergeTableWriter.hclustNumber(tree, node);
        int[] parts =
            tree.children(node).map(at -> MergeTableWriter.hclustNumber(tree, at)).toArray();
        sink.row(named.name(), step, parts[0], parts[1], tree.height(node), tree.size(node));
      }
    }
  }

  /** The columns of {@link Result#clusters}. */
  public static List<ResultColumn> clusterColumns(Options options) {
    List<ResultColumn> columns = new ArrayList<>(List.of(ResultColumn.text("id")));
    options.linkages().forEach(each -> columns.add(ResultColumn.integer(Choices.word(each))));
    return columns;
  }

  /** Builds the trees. The class column, if there is one, takes no part. */
  public static Result run(Dataset input, Options given, Run run) {
    RowDistance distance = given.distance().on(input.features(), run);
    Dataset data = distance.named(input);
    Options options = new Options(given.linkages(), distance, given.clusters());
    if (data.rows() == 0) {
      return new Result(options, List.of(), List.of(), run.notes());
    }
    Dendrogram.requireCut(data.rows(), Math.max(1, options.clusters()));
    List<Linkage> linkages = options.linkages();
    Distances distances = options.distance().between(data.features(), linkages, run);
    Items items = leaves(data, run);
    List<Named<Tree>> trees = new ArrayList<>();
    List<int[]> cuts = new ArrayList<>();
    for (Dendrogram dendrogram : link(distances, options, run)) {
      trees.add(new Named<>(Choices.word(linkages.get(trees.size())), dendrogram.toTree(items)));
      if (options.clusters() > 0) {
        cuts.add(dendrogram.cut(options.clusters()));
      }
    }
    return new Result(options, trees, cuts, run.notes());
  }

  /** A linkage to a thread if there are several and their matrices fit; else one after another. */
  private static List<Dendrogram> link(Distances distances, Options options, Run run) {
    List<Linkage> linkages = options.linkages();
    int atOnce = Math.min(run.threads(), linkages.size());
    int matrices = atOnce + options.distance().storedMatrices();
    if (atOnce == 1 || !DistanceMatrix.fits(distances.size(), matrices)) {
      return linkages.stream().map(linkage -> linkage.cluster(distances, run)).toList();
    }
    return run.map(
        "linkages", linkages.size(), at -> linkages.get(at).cluster(distances, run.inner()));
  }

  /** The rows' ids as the names of leaves, which must differ. */
  static Items leaves(Dataset data, Run run) {
    if (data.ids() == null) {
      return Items.positional(data.rows());
    }
    List<String> names = data.idList();
    if (Names.repeated(names).isEmpty() && !names.contains("")) {
      return Items.named(names);
    }
    run.note("some rows share an id, so each leaf's name ends in its row's number");
    return Items.named(
        IntStream.range(0, names.size())
            .mapToObj(row -> names.get(row) + "#" + (row + 1))
            .toList());
  }
}
