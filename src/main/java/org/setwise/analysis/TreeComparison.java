package org.setwise.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Measure;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Rho2;
import org.setwise.hypergraph.RobinsonFoulds;
import org.setwise.hypergraph.Tree;
import org.setwise.run.Names;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;

/** Compares rooted trees by rho2, with the Robinson-Foulds distance beside it. */
public final class TreeComparison {
  /** The columns of {@link ComparisonResult#matches}. */
  public static final List<ResultColumn> MATCH_COLUMNS = PairScorer.matchColumns("clade");

  private static final List<ResultColumn> COMPANIONS =
      List.of(
          ResultColumn.integer("robinson_foulds"),
          ResultColumn.number("robinson_foulds_share"),
          ResultColumn.integer("leaves"));

  /** A clade up to this size is described by all its leaves. */
  private static final int LISTED_LEAVES = 3;

  private TreeComparison() {}

  /** The columns of {@link ComparisonResult#distances}. */
  public static List<ResultColumn> columns(ComparisonOptions options) {
    return PairScorer.columns(COMPANIONS, options);
  }

  /** Compares two or more trees. */
  public static ComparisonResult<Tree> run(
      List<Named<Tree>> trees, ComparisonOptions options, Run run) {
    List<String> unrooted =
        trees.stream().filter(tree -> tree.value().looksUnrooted()).map(Named::name).toList();
    if (!unrooted.isEmpty()) {
      run.note(
          "the distance depends on the root, and a root with three children suggests an unrooted"
              + " tree: "
              + Names.some(unrooted));
    }
    if (options.weights() != null) {
      run.note("Robinson-Foulds takes no weights");
    }
    return new ComparisonResult<>(trees, "trees", new Scorer(), options, run);
  }

  private static final class Scorer extends PairScorer<Tree> {
    Scorer() {
      super(COMPANIONS, MATCH_COLUMNS, /* oneToOne= */ true);
    }

    @Override
    Comparison compare(Tree first, Tree second, Measure measure, Run run) {
      return Rho2.compare(first, second, measure, run);
    }

    @Override
    Comparison score(Tree first, Tree second, Measure measure, double[] cells, Run run) {
      RobinsonFoulds robinsonFoulds = RobinsonFoulds.of(first, second);
      cells[0] = robinsonFoulds.differing();
      cells[1] = robinsonFoulds.normalised();
      cells[2] = first.leafCount();
      return compare(first, second, measure, run);
    }

    /** The leftmost and rightmost leaves tell a clade from all others. */
    @Override
    String describe(Tree tree, int node) {
      if (tree.size(node) <= LISTED_LEAVES) {
        return Arrays.stream(tree.members(node))
            .mapToObj(tree::label)
            .collect(Collectors.joining(", "));
      }
      int first = tree.firstPosition(node);
      return tree.label(tree.leafAt(first))
          + " ... "
          + tree.label(tree.leafAt(first + tree.size(node) - 1));
    }
  }
}
