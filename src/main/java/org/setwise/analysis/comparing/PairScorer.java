package org.setwise.analysis.comparing;

import java.util.ArrayList;
import java.util.List;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Named;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;

/** What differs between comparing clusterings and comparing trees. */
public abstract class PairScorer<H extends Hypergraph<H>> {
  /** The columns between the distance and the test against chance. */
  final List<ResultColumn> companions;

  /** The columns of the table of matches. */
  public final List<ResultColumn> matchColumns;

  /** Whether the matching is one to one, so that one direction tells all. */
  public final boolean oneToOne;

  public PairScorer(
      List<ResultColumn> companions, List<ResultColumn> matchColumns, boolean oneToOne) {
    this.companions = companions;
    this.matchColumns = matchColumns;
    this.oneToOne = oneToOne;
  }

  /** Two inputs as they are compared, and the measure on their items. */
  public record Pair<H extends Hypergraph<H>>(H first, H second, ItemMeasure measure) {}

  /** An input as it is compared, once its items have their names. */
  public H settle(Named<H> input) {
    return input.value();
  }

  /** A pair on the same items, as it is compared. */
  public abstract Pair<H> prepare(H first, H second, ItemMeasure measure);

  /** The fewest items on which two inputs can differ. */
  public abstract int fewestItems();

  /** Fills in the companion columns that even a pair without a distance has. */
  public abstract void count(int items, double[] cells);

  /** The distance and its matching alone. */
  public abstract Comparison compare(H first, H second, ItemMeasure measure, Run run);

  /** The same, while filling in a value for each other companion column, or NaN. */
  public abstract Comparison score(H first, H second, ItemMeasure measure, double[] cells, Run run);

  /** A cluster or clade, in a few words. */
  public abstract String describe(H hypergraph, int edge);

  /** The columns of the table of distances. */
  public static List<ResultColumn> columns(
      List<ResultColumn> companions, ComparisonOptions options) {
    List<ResultColumn> columns = new ArrayList<>();
    columns.add(ResultColumn.text("first"));
    columns.add(ResultColumn.text("second"));
    columns.add(ResultColumn.number("distance"));
    columns.addAll(companions);
    if (options.permutations() > 0) {
      columns.add(ResultColumn.number("by_chance"));
      columns.add(ResultColumn.number("p_value"));
    }
    return List.copyOf(columns);
  }

  /** The columns of the table of matches, with the word for an edge. */
  public static List<ResultColumn> matchColumns(String edge) {
    return List.of(
        ResultColumn.text("first"),
        ResultColumn.text("second"),
        ResultColumn.text(edge),
        ResultColumn.integer("size"),
        ResultColumn.text("match"),
        ResultColumn.integer("match_size"),
        ResultColumn.number("distance"));
  }
}
