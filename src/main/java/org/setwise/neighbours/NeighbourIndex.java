package org.setwise.neighbours;

import java.util.List;
import java.util.function.IntPredicate;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.LowerBoundIndex;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.options.Option;
import org.setwise.options.ValueType;
import org.setwise.run.Run;
import org.setwise.table.Row;
import org.setwise.table.Table;

/**
 * Exact nearest neighbours under a multiset distance, measured from the query to the stored row.
 * Immutable: any number of threads may query it.
 *
 * <p>Only rows that a {@link LowerBoundIndex} cannot rule out are compared with the query, by the
 * same code as any other pair, so neighbours, distances and ties are those of a full scan.
 */
public final class NeighbourIndex {
  public static final Option<Integer> K =
      Option.of("k", ValueType.INTEGER, "Neighbours")
          .atLeast(1)
          .means(
              "How many for each query; of rows that tie, the earlier come first. A radius alone "
                  + "asks for all within it.")
          .byDefault(5);
  public static final Option<Double> RADIUS =
      Option.of("radius", ValueType.NUMBER, "Largest distance")
          .atLeast(0)
          .means("Leaves out the neighbours that are farther than this.")
          .optional();

  private final LowerBoundIndex bounds;

  private NeighbourIndex(LowerBoundIndex bounds) {
    this.bounds = bounds;
  }

  public static NeighbourIndex of(Table table, MultisetOptions options, Run run) {
    return of(MultisetRows.of(table, options, run), run);
  }

  /** Indexes the rows, in time linear in their stored cells. */
  public static NeighbourIndex of(MultisetRows rows, Run run) {
    return scanning(rows).updatedTo(rows, run);
  }

  /** An index that costs nothing to make and scans every row: for a query or two. */
  public static NeighbourIndex scanning(MultisetRows rows) {
    return new NeighbourIndex(new LowerBoundIndex(rows));
  }

  /** An index of these rows and more after them. */
  public NeighbourIndex plus(List<? extends Row> more, Run run) {
    return updatedTo(rows().slide(0, more, run), run);
  }

  /**
   * An index of other rows. If they came from this index's by {@link MultisetRows#slide}, and no
   * measurement's range or word's idf changed, it shares most of this one: a row is indexed O(log
   * n) times in all.
   */
  public NeighbourIndex updatedTo(MultisetRows later, Run run) {
    return new NeighbourIndex(bounds.updatedTo(later, run));
  }

  public MultisetRows rows() {
    return bounds.rows();
  }

  /** The k nearest rows, and every row that ties with the k-th. */
  public Neighbours nearest(Row query, int k) {
    return search(prepare(query), k, Double.POSITIVE_INFINITY, row -> false);
  }

  /** Every row whose distance is at most the radius. */
  public Neighbours within(Row query, double radius) {
    return search(prepare(query), Integer.MAX_VALUE, radius, row -> false);
  }

  /** Checks the numbers of a row that has the stored rows' columns, and encodes it. */
  public EncodedRow prepare(Row query) {
    rows().space().check(query, "the query");
    return rows().space().encode(query);
  }

  /**
   * The k nearest rows within the radius, and every row that ties with the k-th.
   *
   * @param skipped the stored rows that are no answer, such as the query itself
   */
  public Neighbours search(EncodedRow query, int k, double radius, IntPredicate skipped) {
    K.check(k);
    RADIUS.check(radius);
    QuerySearch search = new QuerySearch(rows(), query, k, radius, skipped);
    boolean wantsAll = k >= rows().size() && radius == Double.POSITIVE_INFINITY;
    int indexed = wantsAll ? 0 : bounds.visit(query, search::visit);
    for (int row = indexed; row < rows().size(); row++) {
      search.compare(row);
    }
    return search.neighbours();
  }
}
