package org.setwise.hypergraph;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * Bertsekas's auction with epsilon scaling. A row without a seat takes the cheapest seat of its
 * most valuable column and raises the price until its second choice is better by epsilon. Each
 * round starts again with a smaller epsilon; the last leaves every row within 2e-13 of its best
 * choice, and so the mean within 2e-13 of the optimum.
 */
final class Auction {
  private static final double FIRST_EPSILON = 0.1;
  private static final double LAST_EPSILON = 1e-13;
  private static final double SHRINK = 5;
  private static final int LIST_LENGTH = 48;

  private final CladeOverlaps overlaps;
  private final Shortlists lists;
  private final Seats seats;
  private final double[] prices;
  private final double[] seatPrices; // a heap within each column, whose price is the least
  private final MinHeap byPrice = new MinHeap(); // keys may lag behind the prices
  private double epsilon;

  Auction(CladeOverlaps overlaps, Shortlists lists, Seats seats) {
    this.overlaps = overlaps;
    this.lists = lists;
    this.seats = seats;
    prices = lists.prices;
    seatPrices = new double[seats.holders.length];
    for (int column = 0; column < prices.length; column++) {
      byPrice.add(prices[column], column);
    }
  }

  void solve(Run run) {
    int[] bidders = new int[seatPrices.length];
    int count = 0;
    for (int row = 0; row < overlaps.rowCount(); row++) {
      Arrays.fill(bidders, count, count + overlaps.rowCopies(row), row);
      count += overlaps.rowCopies(row);
    }
    Chance.shuffle(bidders, 1);
    epsilon = FIRST_EPSILON * SHRINK;
    while (epsilon > LAST_EPSILON) {
      epsilon = Math.max(epsilon / SHRINK, LAST_EPSILON);
      Arrays.fill(seats.holders, -1);
      Arrays.setAll(seatPrices, seat -> prices[seats.columns[seat]]);
      for (int bidder : bidders) {
        for (int row = bidder; row >= 0; row = bid(row)) {
          run.checkCancelled();
        }
      }
    }
  }

  /** Lets a row bid, and returns the row that is now without a seat, or -1. */
  private int bid(int row) {
    int[] columns = lists.columns[row];
    double[] similarities = lists.similarities[row];
    double best = Double.NEGATIVE_INFINITY;
    double second = Double.NEGATIVE_INFINITY;
    int choice = -1;
    for (int k = 0; k < lists.lengths[row]; k++) {
      double value = similarities[k] - prices[columns[k]];
      if (value > second) {
        if (value > best) {
          second = best;
          best = value;
          choice = k;
        } else {
          second = value;
        }
      }
    }
    double bound = lists.bounds[row];
    double disjoint = -byPrice.leastKey(); // no column that the row misses is worth more
    if (disjoint > second) {
      disjoint = -leastPrice();
    }
    if (bound > Math.max(best, disjoint) + epsilon) {
      lists.renew(row, LIST_LENGTH + overlaps.rowCopies(row) - 1);
      return row;
    }
    if (best >= disjoint) {
      double margin = best - Math.max(second, Math.max(bound, disjoint));
      return take(row, columns[choice], similarities[choice], margin);
    }
    int cheapest = byPrice.removeLeast();
    double next = byPrice.isEmpty() ? disjoint : -leastPrice();
    int evicted = take(row, cheapest, 0, disjoint - Math.max(next, Math.max(best, bound)));
    byPrice.add(prices[cheapest], cheapest);
    return evicted;
  }

  private double leastPrice() {
    while (byPrice.leastKey() < prices[byPrice.least()]) {
      int column = byPrice.removeLeast();
      byPrice.add(prices[column], column);
    }
    return byPrice.leastKey();
  }

  /** Gives a row the cheapest seat of a column at a higher price, and returns who held it. */
  private int take(int row, int column, double similarity, double margin) {
    int first = seats.start[column];
    int end = seats.start[column + 1];
    int evicted = seats.holders[first];
    double price = prices[column] + Math.max(margin, 0) + epsilon;
    int seat = first;
    for (int child = first + 1; child < end; child = 2 * seat - first + 1) {
      child += child + 1 < end && seatPrices[child + 1] < seatPrices[child] ? 1 : 0;
      if (seatPrices[child] >= price) {
        break;
      }
      seatPrices[seat] = seatPrices[child];
      seats.holders[seat] = seats.holders[child];
      seats.similarities[seat] = seats.similarities[child];
      seat = child;
    }
    seatPrices[seat] = price;
    seats.holders[seat] = row;
    seats.similarities[seat] = similarity;
    prices[column] = seatPrices[first];
    return evicted;
  }
}
