package org.setwise.hypergraph.matching;

import java.util.Arrays;
import org.setwise.internal.Heap;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.run.Run;

/** An assignment problem with its solution, and the prices that prove the solution best. */
public final class Assignment {
  /** The least that a row takes, with its candidate list and its share of both trees. */
  private static final int BYTES_PER_ROW = 1300;

  final CladeOverlaps overlaps;
  final PartialAssignment slots;
  final Prices prices;

  Assignment(CladeOverlaps overlaps) {
    double bytes = (double) BYTES_PER_ROW * overlaps.rowCount();
    if (!Heap.holds(bytes)) {
      String what = "matching " + Numbers.grouped(overlaps.rowCount()) + " clades";
      throw Heap.shortage(bytes, what, "use smaller trees");
    }
    this.overlaps = overlaps;
    slots = new PartialAssignment(overlaps);
    prices = new Prices(overlaps.columnCount());
  }

  /** Finds the assignment with the greatest total similarity. */
  public Assignment solve(Run run) {
    int[] rows = new int[slots.count()];
    for (int row = 0, count = 0; row < overlaps.rowCount(); count += overlaps.rowCopies(row++)) {
      Arrays.fill(rows, count, count + overlaps.rowCopies(row), row);
    }
    IntArrays.shuffle(rows, 1); // neighbours on a chain want the same columns
    CandidateLists lists = new CandidateLists(overlaps, prices);
    new Auction(lists, slots, prices).raisePrices(rows, run);
    new ShortestPaths(overlaps, lists, slots, prices).assignAll(rows, run);
    return this;
  }

  /**
   * The most by which any assignment could exceed this one in total similarity. By duality none
   * exceeds the sum of the prices and of each row's best value, here recomputed from the trees.
   */
  public double gap(Run run) {
    double gap = 0;
    for (int slot = 0; slot < slots.count(); slot++) {
      gap += prices.values[slots.columns[slot]] - slots.similarities[slot];
    }
    for (int row = 0; row < overlaps.rowCount(); row++) {
      run.checkCancelled();
      double best = -prices.least();
      int found = overlaps.scan(row, prices.values, best, overlaps.reach(row) > 0);
      for (int k = 0; k < found; k++) {
        double price = prices.values[overlaps.foundColumns[k]];
        best = Math.max(best, overlaps.foundSimilarities[k] - price);
      }
      gap += overlaps.rowCopies(row) * best;
    }
    return gap;
  }
}
