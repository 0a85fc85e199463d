package org.setwise.multiset;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.run.Run;

/**
 * An inverted index that gives a close lower bound of a query's distance to each stored row, so
 * that a search for neighbours need compare only a few. Immutable.
 */
public final class LowerBoundIndex {
  /** Fewer rows than this are quicker to scan than to index. */
  private static final int MIN_SEGMENT = 32;

  private final MultisetRows rows;

  /** These cover the first rows, in order. */
  private final List<Segment> segments;

  /** Takes the bounds of the rows from {@code start}, which is negative if some were dropped. */
  @FunctionalInterface
  public interface Visitor {
    /** It may change the array. A bound that is NaN rules nothing out. */
    void visit(int start, int size, float[] bounds);
  }

  /** An index that covers none of the rows yet. */
  public LowerBoundIndex(MultisetRows rows) {
    this(rows, List.of());
  }

  private LowerBoundIndex(MultisetRows rows, List<Segment> segments) {
    this.rows = rows;
    this.segments = segments;
  }

  /** An index of other rows, which keeps the segments of this one that are still true. */
  public LowerBoundIndex updatedTo(MultisetRows later, Run run) {
    int shift = later.shiftFrom(rows);
    List<Segment> kept = new ArrayList<>();
    for (Segment segment : segments) {
      if (shift >= 0 && segment.end() > shift) {
        kept.add(new Segment(segment.start() - shift, segment.size(), segment.parts()));
      }
    }
    int start = covered(kept);
    if (later.size() - start < MIN_SEGMENT) {
      return new LowerBoundIndex(later, kept);
    }
    while (!kept.isEmpty() && joinsNewRows(kept.get(kept.size() - 1), later.size() - start)) {
      start = Math.max(0, kept.remove(kept.size() - 1).start());
    }
    int parts = later.space().parts.size();
    Heap.require(
        (double) later.size() * parts * Float.BYTES,
        "an index of " + Numbers.grouped(later.size()) + " rows of " + parts + " multisets",
        "use fewer groups");
    int[] cuts =
        IntStream.iterate(start, at -> at < later.size(), at -> at + Segment.MAX_ROWS).toArray();
    kept.addAll(run.map(cuts.length, at -> Segment.of(later, cuts[at], run)));
    return new LowerBoundIndex(later, kept);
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

  /** Visits the bounds of the first rows, a segment at a time, and returns the number of those. */
  public int visit(EncodedRow query, Visitor visitor) {
    LowerBounds bounds = new LowerBounds(rows.space(), query);
    for (Segment segment : segments) {
      visitor.visit(segment.start(), segment.size(), bounds.of(segment));
    }
    return covered(segments);
  }
}
