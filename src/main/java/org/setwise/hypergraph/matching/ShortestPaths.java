package org.setwise.hypergraph.matching;
import java.util.PriorityQueue;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * The Hungarian method by shortest augmenting paths. It finds the best assignment from any starting
 * prices; from those of the {@link Auction} most paths are a single step. Throughout, a seated row
 * holds one of its most valuable columns, and that value is its profit.
 */
final class ShortestPaths {
  private final CladeOverlaps overlaps;
  private final CandidateLists lists;
  private final PartialAssignment seats;
  private final Prices prices;
  private final double[] profits;

  // One search. Keys are path lengths less the profit of the row that the search starts from.
  private final PriorityQueue<HeapEntry> heap = new PriorityQueue<>();
  private final double[] keys;
  private final int[] reachedFrom;
  private final double[] reachedSimilarities;
  private final int[] reached;
  private final int[] entrySeats;
  private final boolean[] entered;
  private final int[] enteredRows;
  private final int[] setAside;
  private int reachedCount;
  private int enteredCount;
  private int setAsideCount;
  private int poorest; // of the rows entered, the first to turn to a disjoint column
  private double settledKey;
  private double endKey;
  private int end; // the nearest column with a free seat

  ShortestPaths(
      CladeOverlaps overlaps, CandidateLists lists, PartialAssignment seats, Prices prices) {
    this.overlaps = overlaps;
    this.lists = lists;
    this.seats = seats;
    this.prices = prices;
    profits = new double[overlaps.rowCount()];
    keys = new double[overlaps.columnCount()];
    Arrays.fill(keys, Double.POSITIVE_INFINITY);
    reachedFrom = new int[overlaps.columnCount()];
    reachedSimilarities = new double[overlaps.columnCount()];
    reached = new int[overlaps.columnCount()];
    setAside = new int[overlaps.columnCount()];
    entrySeats = new int[profits.length];
    entered = new boolean[profits.length];
    enteredRows = new int[profits.length];
  }

  /** Seats the rows, each as often as it is listed. */
  void seat(int[] rows, Run run) {
    int[] waiting = new int[rows.length];
    int count = 0;
    for (int row : rows) {
      run.checkCancelled();
      waiting[count] = row;
      count += takeFavourite(row) ? 0 : 1;
    }
    for (int k = 0; k < count; k++) {
      search(waiting[k], run);
      reassign();
      updatePrices();
    }
  }

  /** Seats a row if the best column of its list is free, and surely the best of all. */
  private boolean takeFavourite(int row) {
    lists.rank(row);
    double value = lists.value(row, 0);
    if (value < lists.bounds[row] || value < -prices.floor()) {
      return false;
    }
    int column = lists.columns[row][0];
    if (!seats.hasFree(column)) {
      return false;
    }
    seats.assign(seats.takeFree(column), row, lists.similarities[row][0]);
    profits[row] = value;
    return true;
  }

  /** Dijkstra's search for the cheapest way to seat one more copy of a row. */
  private void search(int start, Run run) {
    heap.clear();
    endKey = Double.POSITIVE_INFINITY;
    settledKey = Double.NEGATIVE_INFINITY;
    poorest = start;
    enter(start, -1, 0);
    while (true) {
      run.checkCancelled();
      double listedKey = heap.isEmpty() ? endKey : Math.min(heap.element().key(), endKey);
      double base = profits[poorest];
      if (base + prices.floor() < listedKey && base + prices.least() < listedKey) {
        int column = prices.setCheapestAside();
        setAside[setAsideCount++] = column;
        relax(poorest, column, 0);
      } else if (listedKey < endKey) {
        settledKey = listedKey;
        settle(heap.remove().index());
      } else {
        return;
      }
    }
  }

  /** Takes the next event: a column, or the complement of a row whose list no longer suffices. */
  private void settle(int event) {
    if (event < 0) {
      int row = ~event;
      int found = lists.renew(row, profits[row] - endKey);
      relaxAll(row, overlaps.foundColumns, overlaps.foundSimilarities, found);
    } else if (settledKey == keys[event]) {
      for (int seat = seats.start[event]; seat < seats.start[event + 1]; seat++) {
        int row = seats.holders[seat];
        if (!entered[row]) {
          enter(row, seat, settledKey + profits[row]);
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
    if (base < profits[poorest]) {
      poorest = row;
    }
    relaxAll(row, lists.columns[row], lists.similarities[row], lists.lengths[row]);
    if (base - lists.bounds[row] < endKey) {
      heap.add(new HeapEntry(Math.max(base - lists.bounds[row], settledKey), ~row));
    }
  }

  private void relaxAll(int row, int[] columns, double[] similarities, int count) {
    double base = profits[row];
    for (int k = 0; k < count; k++) {
      if (base - (similarities[k] - prices.values[columns[k]]) < endKey) {
        relax(row, columns[k], similarities[k]);
      }
    }
  }

  private void relax(int row, int column, double similarity) {
    double key = Math.max(profits[row] - (similarity - prices.values[column]), settledKey);
    if (key >= keys[column]) {
      return;
    }
    if (keys[column] == Double.POSITIVE_INFINITY) {
      reached[reachedCount++] = column;
    }
    keys[column] = key;
    reachedFrom[column] = row;
    reachedSimilarities[column] = similarity;
    if (seats.hasFree(column)) {
      endKey = key;
      end = column;
    } else {
      heap.add(new HeapEntry(key, column));
    }
  }

  /** Moves each row on the path that was found to the next seat. */
  private void reassign() {
    int seat = seats.takeFree(end);
    while (seat >= 0) {
      int column = seats.columns[seat];
      seats.assign(seat, reachedFrom[column], reachedSimilarities[column]);
      seat = entrySeats[reachedFrom[column]];
    }
  }

  private void updatePrices() {
    while (reachedCount > 0) {
      int column = reached[--reachedCount];
      prices.values[column] += Math.max(0, endKey - keys[column]);
      keys[column] = Double.POSITIVE_INFINITY;
    }
    while (enteredCount > 0) {
      int row = enteredRows[--enteredCount];
      profits[row] -= endKey;
      entered[row] = false;
    }
    while (setAsideCount > 0) {
      prices.putBack(setAside[--setAsideCount]);
    }
  }
}
