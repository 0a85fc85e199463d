package org.setwise.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.comparing.PairScorer;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Rho2;
import org.setwise.hypergraph.RobinsonFoulds;
import org.setwise.hypergraph.Tree;
import org.setwise.hypergraph.matching.Rerooting;
import org.setwise.internal.Names;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;

/** Compares trees by rho2, with the Robinson-Foulds distance beside it. */
public final class TreeComparison {
  /** The columns of {@link ComparisonResult#matches}. */
  public static final List<ResultColumn> MATCH_COLUMNS = PairScorer.matchColumns("clade");

  private static final List<ResultColumn> COMPANIONS =
      List.of(
          ResultColumn.integer("robinson_foulds"),
          ResultColumn.number("robinson_foulds_share"),
          ResultColumn.integer("leaves"),
          ResultColumn.flag("rooted"));

  /** A clade up to this size is described by all its leaves. */
  private static final int LISTED_LEAVES = 3;

  /** Whether the roots of the trees count. */
  public enum Rooting {
    /** They do, unless some tree is unrooted. */
    AUTO,
    /** They do: each tree is rooted where it is written. */
    ROOTED,
    /** They do not. */
    UNROOTED
  }

  /** What only trees need. */
  public record Options(Rooting rooting, @Nullable String outgroup) {
    public static final Option<Boolean> ROOTED =
        Option.flag(
            "rooted",
            "Rooting",
            "Takes each root as it is written. Otherwise the trees are compared as unrooted if "
                + "any is marked [&U], or is unmarked and has three branches at its root.");
    public static final Option<Boolean> UNROOTED =
        Option.flag("unrooted", "Rooting", "Ignores the roots, and compares splits.");
    public static final Option<String> OUTGROUP =
        Option.of("outgroup", ValueType.NAME, "Outgroup")
            .means("Roots every tree on the branch to this leaf.")
            .optional();

    /** Unrooted if any tree is. */
    public static final Options DEFAULTS = of(Settings.NONE);

    public Options {
      OptionException.check(
          outgroup == null || rooting != Rooting.UNROOTED,
          "an outgroup roots the trees, so they cannot be compared as unrooted");
    }

    public static Options of(Settings settings) {
      boolean rooted = settings.get(ROOTED);
      boolean unrooted = settings.get(UNROOTED);
      OptionException.check(
          !(rooted && unrooted), Message.of("give %s or %s, not both", ROOTED, UNROOTED));
      return new Options(
          rooted ? Rooting.ROOTED : unrooted ? Rooting.UNROOTED : Rooting.AUTO,
          settings.find(OUTGROUP));
    }
  }

  private TreeComparison() {}

  /** The columns of {@link ComparisonResult#distances}. */
  public static List<ResultColumn> columns(ComparisonOptions options) {
    return PairScorer.columns(COMPANIONS, options);
  }

  /** Compares two or more trees, with {@link Options#DEFAULTS}. */
  public static ComparisonResult<Tree> run(
      List<Named<Tree>> trees, ComparisonOptions options, Run run) {
    return run(trees, options, Options.DEFAULTS, run);
  }

  /** Compares two or more trees. */
  public static ComparisonResult<Tree> run(
      List<Named<Tree>> trees, ComparisonOptions options, Options own, Run run) {
    List<String> unrooted =
        trees.stream().filter(tree -> !tree.value().isRooted()).map(Named::name).toList();
    boolean rooted = own.rooting() != Rooting.UNROOTED;
    if (own.equals(Options.DEFAULTS) && !unrooted.isEmpty()) {
      rooted = false;
      run.note(
          "the trees are compared as unrooted, because of the mark [&U] or the three branches at the root of "
              + Names.some(unrooted));
    }
    if (options.weights() != null) {
      run.note("Robinson-Foulds takes no weights");
    }
    return new ComparisonResult<>(trees, "trees", new Scorer(rooted, own.outgroup()), options, run);
  }

  private static final class Scorer extends PairScorer<Tree> {
    private final boolean rooted;
    private final @Nullable String outgroup;

    Scorer(boolean rooted, @Nullable String outgroup) {
      super(COMPANIONS, MATCH_COLUMNS, /* oneToOne= */ true);
      this.rooted = rooted;
      this.outgroup = outgroup;
    }

    @Override
    public Tree settle(Named<Tree> input) {
      Tree tree = input.value();
      if (outgroup == null) {
        return rooted ? tree.withRooted(true) : Rerooting.atCentre(tree);
      }
      Items leaves = tree.items().select(IntStream.range(0, tree.leafCount()).toArray());
      int leaf = Items.named(List.of(outgroup)).indicesIn(leaves)[0];
      if (leaf < 0) {
        throw new InputException(
            input.name() + " has no leaf '" + outgroup + "' to be its outgroup");
      }
      return Rerooting.atOutgroup(tree, leaf);
    }

    /** Pruning moves the centre, from which splits are described and drawn. */
    @Override
    public Pair<Tree> prepare(Tree first, Tree second, ItemMeasure measure) {
      return rooted
          ? new Pair<>(first, second, measure)
          : new Pair<>(Rerooting.atCentre(first), Rerooting.atCentre(second), measure);
    }

    @Override
    public int fewestItems() {
      return rooted ? 3 : 4;
    }

    @Override
    public void count(int items, double[] cells) {
      cells[2] = items;
      cells[3] = rooted ? 1 : 0;
    }

    @Override
    public Comparison compare(Tree first, Tree second, ItemMeasure measure, Run run) {
      return Rho2.compare(first, second, measure, run);
    }

    @Override
    public Comparison score(Tree first, Tree second, ItemMeasure measure, double[] cells, Run run) {
      RobinsonFoulds robinsonFoulds = RobinsonFoulds.of(first, second);
      cells[0] = robinsonFoulds.differing();
      cells[1] = robinsonFoulds.normalised();
      return compare(first, second, measure, run);
    }

    /** The leftmost and rightmost leaves tell a clade from all others. */
    @Override
    public String describe(Tree tree, int node) {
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
