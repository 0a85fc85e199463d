package org.setwise.neighbours;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.multiset.EncodedRow;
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
 * <p>An inverted index gives a close lower bound of every stored row's distance. Only rows that the
 * bound cannot rule out are compared with the query, by the same code as any other pair, so
 * neighbours, distances and ties are those of a full scan.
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

  /** Fewer rows than this are quicker to scan than to index. */
  private static final int MIN_SEGMENT = 32;

  private final MultisetRows rows;

  /** These cover the first rows, in order; the rest are scanned. */
  private final List<Segment> segments;

  private NeighbourIndex(MultisetRows rows, List<Segment> segments) {
    this.rows = rows;
    this.segments = segments;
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
    return new NeighbourIndex(rows, List.of());
  }

  /** An index of these rows and more after them. */
  public NeighbourIndex plus(List<? extends Row> more, Run run) {
    return updatedTo(rows.slide(0, more, run), run);
  }

  /**
   * An index of other rows. If they came from this index's by {@link MultisetRows#slide}, and no
   * measurement's range or word's idf changed, it shares most of this one: a row is indexed O(log
   * n) times in all.
   */
  public NeighbourIndex updatedTo(MultisetRows later, Run run) {
    int shift = later.shiftFrom(rows);
    List<Segment> kept = new ArrayList<>();
    for (Segment segment : segments) {
      if (shift >= 0 && segment.end() > shift) {
        kept.add(new Segment(segment.start() - shift, segment.size(), segment.parts()));
      }
    }
    int start = covered(kept);
    if (later.size() - start < MIN_SEGMENT) {
      return new NeighbourIndex(later, kept);
    }
    while (!kept.isEmpty() && joinsNewRows(kept.get(kept.size() - 1), later.size() - start)) {
      start = Math.max(0, kept.remove(kept.size() - 1).start());
    }
    int parts = later.space().parts().size();
    Heap.require(
        (double) later.size() * parts * Float.BYTES,
        "an index of " + Numbers.grouped(later.size()) + " rows of " + parts + " multisets",
        "use fewer groups");
    int first = start;
    Segment[] added = new Segment[(later.size() - first - 1) / Segment.MAX_ROWS + 1];
    run.forEach(
        added.length,
        at -> {
          int from = first + at * Segment.MAX_ROWS;
          added[at] = Segment.of(later, from, Math.min(from + Segment.MAX_ROWS, later.size()), run);
        });
    kept.addAll(List.of(added));
    return new NeighbourIndex(later, kept);
  }

  private static boolean joinsNewRows(Segment last, int newRows) {
    return last.size() < Segment.MAX_ROWS && last.size() <= newRows;
  }

  private static int covered(List<Segment> segments) {
    return segments.isEmpty() ? 0 : segments.get(segments.size() - 1).end();
  }

  public MultisetRows rows() {
    return rows;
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
    rows.space().check(query, "the query");
    return rows.space().encode(query);
  }

  /**
   * The k nearest rows within the radius, and every row that ties with the k-th.
   *
   * @param skipped the stored rows that are no answer, such as the query itself
   */
  public Neighbours search(EncodedRow query, int k, double radius, IntPredicate skipped) {
    K.check(k);
    RADIUS.check(radius);
    QuerySearch search = new QuerySearch(rows, query, k, radius, skipped);
    int indexed = 0;
    if (k < rows.size() || radius < Double.POSITIVE_INFINITY) {
      LowerBounds bounds = new LowerBounds(rows.space(), query);
      for (Segment segment : segments) {
        search.visit(segment, bounds.of(segment));
      }
      indexed = covered(segments);
    }
    for (int row = indexed; row < rows.size(); row++) {
      search.compare(row);
    }
    return search.neighbours();
  }
}
