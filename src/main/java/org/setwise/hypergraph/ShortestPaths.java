package org.setwise.hypergraph;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * The Hungarian method by shortest augmenting paths, over overlapping pairs only. A row may stay
 * without a column, at no profit: such rows later take the leftover columns, which are disjoint
 * from them. This is the fastest way unless both trees have long chains, where every search crosses
 * the whole chain; then it gives up and leaves its prices to the {@link Auction}.
 */
final class ShortestPaths {
  private static final int FIRST_LENGTH = 12;
  private static final int LONGEST = 128;

  private final CladeOverlaps overlaps;
  private final Shortlists lists;
  private final Seats seats;
  private final double[] prices;
  private final double[] profits;
  private final int[] nextSeat;

  // One search. Keys are path lengths less the profit of the row that the search starts from.
  private final MinHeap heap = new MinHeap();
  private final double[] keys;
  private final int[] reachedFrom;
  private final double[] reachedSimilarities;
  private final int[] reached;
  private final int[] entrySeats;
  private final boolean[] entered;
  private final int[] enteredRows;
  private int reachedCount;
  private int enteredCount;
  private double settledKey;
  private double bestKey;
  private int
      bestEnd; // a column with a free seat, or the complement of a row that gives up its own
  private long work;

  ShortestPaths(CladeOverlaps overlaps, Shortlists lists, Seats seats) {
    this.overlaps = overlaps;
    this.lists = lists;
    this.seats = seats;
    prices = lists.prices;
    profits = new double[overlaps.rowCount()];
    nextSeat = Arrays.copyOf(seats.start, prices.length);
    keys = new double[prices.length];
    Arrays.fill(keys, Double.POSITIVE_INFINITY);
    reachedFrom = new int[prices.length];
    reachedSimilarities = new double[prices.length];
    reached = new int[prices.length];
    entrySeats = new int[profits.length];
    entered = new boolean[profits.length];
    enteredRows = new int[profits.length];
  }

  /** Seats the rows, and returns false if that proved slower than an auction would be. */
  boolean solve(Run run) {
    long allowance = 1_000_000 + 300L * seats.holders.length;
    for (int row = 0; row < profits.length; row++) {
      long before = overlaps.work();
      lists.renew(row, FIRST_LENGTH + overlaps.rowCopies(row) - 1);
      allowance += 3 * (overlaps.work() - before);
      for (int copy = 0; copy < overlaps.rowCopies(row); copy++) {
        run.checkCancelled();
        search(row);
        reassign();
        updatePrices();
        if (work + overlaps.work() > allowance) {
          return false;
        }
      }
    }
    return true;
  }

  /** Dijkstra's search for the cheapest way to seat one more copy of a row. */
  private void search(int start) {
    heap.clear();
    bestKey = Double.POSITIVE_INFINITY;
    settledKey = Double.NEGATIVE_INFINITY;
    enter(start, -1, 0);
    while (!heap.isEmpty() && heap.leastKey() < bestKey) {
      settledKey = heap.leastKey();
      int next = heap.removeLeast();
      if (next < 0) {
        lookBeyondList(~next);
      } else if (settledKey == keys[next]) {
        for (int seat = seats.start[next]; seat < seats.start[next + 1]; seat++) {
          int row = seats.holders[seat];
          if (!entered[row]) {
            enter(row, seat, settledKey + profits[row]);
          }
        }
      }
    }
  }

  /** Until the search ends, a row's profit holds the key at which it would fall to 0. */
  private void enter(int row, int seat, double base) {
    entered[row] = true;
    enteredRows[enteredCount++] = row;
    entrySeats[row] = seat;
    profits[row] = base;
    if (base < bestKey) {
      bestKey = base;
      bestEnd = ~row;
    }
    relax(row, lists.columns[row], lists.similarities[row], lists.lengths[row]);
    if (base - lists.bounds[row] < bestKey) {
      heap.add(Math.max(base - lists.bounds[row], settledKey), ~row);
    }
    work += lists.lengths[row];
  }

  private void lookBeyondList(int row) {
    int found = overlaps.scan(row, prices, 0);
    relax(row, overlaps.foundColumns, overlaps.foundSimilarities, found);
    int length = Math.min(2 * lists.lengths[row], LONGEST + overlaps.rowCopies(row));
    lists.keepBest(row, found, length, 0);
  }

  private void relax(int row, int[] columns, double[] similarities, int count) {
    double base = profits[row];
    for (int k = 0; k < count; k++) {
      int column = columns[k];
      double key = base - (similarities[k] - prices[column]);
      if (key < bestKey && key < keys[column] && keys[column] > settledKey) {
        reach(column, Math.max(key, settledKey), row, similarities[k]);
      }
    }
  }

  private void reach(int column, double key, int row, double similarity) {
    if (keys[column] == Double.POSITIVE_INFINITY) {
      reached[reachedCount++] = column;
    }
    keys[column] = key;
    reachedFrom[column] = row;
    reachedSimilarities[column] = similarity;
    if (nextSeat[column] < seats.start[column + 1]) {
      bestKey = key;
      bestEnd = column;
    } else {
      heap.add(key, column);
    }
  }

  /** Moves each row on the path that was found to the next seat. */
  private void reassign() {
    int seat = bestEnd < 0 ? entrySeats[~bestEnd] : nextSeat[bestEnd]++;
    while (seat >= 0) {
      int column = seats.columns[seat];
      seats.holders[seat] = reachedFrom[column];
      seats.similarities[seat] = reachedSimilarities[column];
      seat = entrySeats[reachedFrom[column]];
    }
  }

  private void updatePrices() {
    for (int k = 0; k < reachedCount; k++) {
      int column = reached[k];
      prices[column] += Math.max(0, bestKey - keys[column]);
      keys[column] = Double.POSITIVE_INFINITY;
    }
    for (int k = 0; k < enteredCount; k++) {
      profits[enteredRows[k]] -= bestKey;
      entered[enteredRows[k]] = false;
    }
    reachedCount = 0;
    enteredCount = 0;
  }
}
