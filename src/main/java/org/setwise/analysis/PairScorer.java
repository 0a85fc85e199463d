package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.Hypergraph;
import org.setwise.hypergraph.Measure;
import org.setwise.hypergraph.Named;
import org.setwise.run.Run;
import org.setwise.table.ResultColumn;

/** What differs between comparing clusterings and comparing trees. */
abstract class PairScorer<H extends Hypergraph<H>> {
  /** The columns between the distance and the test against chance. */
  final List<ResultColumn> companions;

  /** The columns of the table of matches. */
  final List<ResultColumn> matchColumns;

  /** Whether the matching is one to one, so that one direction tells all. */
  final boolean oneToOne;

  PairScorer(List<ResultColumn> companions, List<ResultColumn> matchColumns, boolean oneToOne) {
    this.companions = companions;
    this.matchColumns = matchColumns;
    this.oneToOne = oneToOne;
  }

  /** Two inputs as they are compared, and the measure on their items. */
  record Pair<H extends Hypergraph<H>>(H first, H second, Measure measure) {}

  /** An input as it is compared, once its items have their names. */
  H settle(Named<H> input) {
    return input.value();
  }

  /** A pair on the same items, as it is compared. */
  abstract Pair<H> prepare(H first, H second, Measure measure);

  /** The fewest items on which two inputs can differ. */
  abstract int fewestItems();

  /** Fills in the companion columns that even a pair without a distance has. */
  abstract void count(int items, double[] cells);

  /** The distance and its matching alone. */
  abstract Comparison compare(H first, H second, Measure measure, Run run);

  /** The same, while filling in a value for each other companion column, or NaN. */
  abstract Comparison score(H first, H second, Measure measure, double[] cells, Run run);

  /** A cluster or clade, in a few words. */
  abstract String describe(H hypergraph, int edge);

  /** The columns of the table of distances. */
  static List<ResultColumn> columns(List<ResultColumn> companions, ComparisonOptions options) {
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
  static List<ResultColumn> matchColumns(String edge) {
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
