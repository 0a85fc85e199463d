package org.setwise.neighbours;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.setwise.internal.TopK;
import org.setwise.internal.TopK.Ranking;
import org.setwise.multiset.EncodedRow;
import org.setwise.multiset.MultisetRows;

/** The search for one query. It computes a row's distance only if its lower bound is low enough. */
final class QuerySearch {
  /** No distance is above 2, so this marks a row as done. */
  private static final float DONE = 8;

  private static final double ABOVE_ALL = 4;

  private final MultisetRows rows;
  private final EncodedRow query;
  private final int k;
  private final IntPredicate skipped;
  private final TopK nearest;

  QuerySearch(MultisetRows rows, EncodedRow query, int k, double radius, IntPredicate skipped) {
    this.rows = rows;
    this.query = query;
    this.k = k;
    this.skipped = skipped;
    this.nearest = new TopK(k, Math.min(radius, ABOVE_ALL));
  }

  void visit(int start, int size, float[] bounds) {
    Arrays.fill(bounds, 0, Math.max(0, -start), DONE);
    if (k < size) {
      // The most promising rows first: they bring the limit down to where it will stay.
      TopK promising = new TopK(k + 1, nearest.limit());
      for (int row = next(bounds, 0, size, promising); row < size; ) {
        promising.offer(row, Float.isNaN(bounds[row]) ? 0 : bounds[row]);
        row = next(bounds, row + 1, size, promising);
      }
      Ranking first = promising.withTies();
      for (int place = 0; place < first.size() && first.keys()[place] <= nearest.limit(); place++) {
        compare(start + first.items()[place]);
        bounds[first.items()[place]] = DONE;
      }
      if (promising.limit() >= nearest.limit()) {
        return;
      }
    }
    for (int row = next(bounds, 0, size, nearest); row < size; ) {
      compare(start + row);
      row = next(bounds, row + 1, size, nearest);
    }
  }

  /** The next row whose bound is not above the collector's limit, or the end. */
  private static int next(float[] bounds, int from, int end, TopK collector) {
    float limit = Math.nextUp((float) collector.limit());
    for (int row = from; row < end; row++) {
      if (!(bounds[row] > limit)) {
        return row;
      }
    }
    return end;
  }

  void compare(int row) {
    if (!skipped.test(row)) {
      nearest.offer(row, rows.space().distance(query, rows.row(row)));
    }
  }

  Neighbours neighbours() {
    Ranking found = nearest.withTies();
    return new Neighbours(found.items(), found.keys());
  }
}
