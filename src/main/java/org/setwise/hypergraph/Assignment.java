package org.setwise.hypergraph;

import org.setwise.run.Run;

/** An assignment problem with its solution, and the prices that prove the solution best. */
final class Assignment {
  final CladeOverlaps overlaps;
  final Seats seats;
  final Shortlists lists;

  Assignment(CladeOverlaps overlaps) {
    this.overlaps = overlaps;
    seats = new Seats(overlaps);
    lists = new Shortlists(overlaps);
  }

  /** Finds the assignment with the greatest total similarity. */
  Assignment solve(Run run) {
    if (!new ShortestPaths(overlaps, lists, seats).solve(run)) {
      new Auction(overlaps, lists, seats).solve(run);
    }
    return this;
  }

  /**
   * The most by which any assignment could exceed this one in total similarity. By duality none
   * exceeds the sum of the prices and of each row's best value, here recomputed from the trees.
   */
  double gap(Run run) {
    double[] prices = lists.prices;
    double leastPrice = Double.POSITIVE_INFINITY;
    double gap = 0;
    for (int seat = 0; seat < seats.holders.length; seat++) {
      leastPrice = Math.min(leastPrice, prices[seats.columns[seat]]);
      gap += prices[seats.columns[seat]] - (seats.holders[seat] < 0 ? 0 : seats.similarities[seat]);
    }
    for (int row = 0; row < overlaps.rowCount(); row++) {
      run.checkCancelled();
      double best = -leastPrice;
      int found = overlaps.scan(row, prices, best);
      for (int k = 0; k < found; k++) {
        best = Math.max(best, overlaps.foundSimilarities[k] - prices[overlaps.foundColumns[k]]);
      }
      gap += overlaps.rowCopies(row) * best;
    }
    return gap;
  }
}
