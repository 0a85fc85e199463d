package org.setwise.hypergraph.matching;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * The Hungarian method by shortest augmenting paths. It finds the best assignment from any starting
 * prices; from those of the {@link Auction} most paths are a single step. Throughout, an assigned
 * row holds one of its most valuable columns, and that value is its profit.
 */
final class ShortestPaths {
  private final CladeOverlaps overlaps;
  private final CandidateLists lists;
  private final PartialAssignment slots;
  private final Prices prices;
  private final double[] profits;

  // One search. Keys are path lengths less the profit of the row that the search starts from.
  private final MinHeap heap = new MinHeap();
  private final double[] keys;
  private final int[] reachedFrom;
  private final double[] reachedSimilarities;
  private final int[] reached;
  private final int[] entrySlots;
  private final boolean[] entered;
  private final int[] enteredRows;
  private final int[] setAside;
  private int reachedCount;
  private int enteredCount;
  private int setAsideCount;
  private int leastProfitRow; // the entered row that first prefers a disjoint column
  private double settledKey;
  private double endKey;
  private int end; // the nearest column with a free slot

  ShortestPaths(
      CladeOverlaps overlaps, CandidateLists lists, PartialAssignment slots, Prices prices) {
    this.overlaps = overlaps;
    this.lists = lists;
    this.slots = slots;
    this.prices = prices;
    profits = new double[overlaps.rowCount()];
    keys = new double[overlaps.columnCount()];
    Arrays.fill(keys, Double.POSITIVE_INFINITY);
    reachedFrom = new int[overlaps.columnCount()];
    reachedSimilarities = new double[overlaps.columnCount()];
    reached = new int[overlaps.columnCount()];
    setAside = new int[overlaps.columnCount()];
    entrySlots = new int[profits.length];
    entered = new boolean[profits.length];
    enteredRows = new int[profits.length];
  }

  /** Assigns the rows, each as often as it is listed. */
  void assignAll(int[] rows, Run run) {
    int[] waiting = new int[rows.length];
    int count = 0;
    for (int row : rows) {
      run.checkCancelled();
      waiting[count] = row;
      count += assignGreedily(row) ? 0 : 1;
    }
    for (int k = 0; k < count; k++) {
      search(waiting[k], run);
      reassign();
      updatePrices();
    }
  }

  /** Assigns a row if the best column of its list is free, and surely the best of all. */
  private boolean assignGreedily(int row) {
    lists.rank(row);
    double value = lists.value(row, 0);
    if (value < lists.bounds[row] || value < -prices.floor()) {
      return false;
    }
    int column = lists.columns[row][0];
    if (!slots.hasFree(column)) {
      return false;
    }
    slots.assign(slots.takeFree(column), row, lists.similarities[row][0]);
    profits[row] = value;
    return true;
  }

  /** Dijkstra's search for the cheapest way to assign one more copy of a row. */
  private void search(int start, Run run) {
    heap.clear();
    endKey = Double.POSITIVE_INFINITY;
    settledKey = Double.NEGATIVE_INFINITY;
    leastProfitRow = start;
    enter(start, -1, 0);
    while (true) {
      run.checkCancelled();
      double listedKey = heap.isEmpty() ? endKey : Math.min(heap.leastKey(), endKey);
      double base = profits[leastProfitRow];
      if (base + prices.floor() < listedKey && base + prices.least() < listedKey) {
        int column = prices.setCheapestAside();
        setAside[setAsideCount++] = column;
        relax(leastProfitRow, column, 0);
      } else if (listedKey < endKey) {
        settledKey = listedKey;
        settle(heap.removeLeast());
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
      for (int slot = slots.start[event]; slot < slots.start[event + 1]; slot++) {
        int row = slots.holders[slot];
        if (!entered[row]) {
          enter(row, slot, settledKey + profits[row]);
        }
      }
    }
  }

  /** Until the search ends, a row's profit holds the key at which it would fall to 0. */
  private void enter(int row, int slot, double base) {
    entered[row] = true;
    enteredRows[enteredCount++] = row;
    entrySlots[row] = slot;
    profits[row] = base;
    if (base < profits[leastProfitRow]) {
      leastProfitRow = row;
    }
    relaxAll(row, lists.columns[row], lists.similarities[row], lists.lengths[row]);
    if (base - lists.bounds[row] < endKey) {
      heap.add(Math.max(base - lists.bounds[row], settledKey), ~row);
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
    if (slots.hasFree(column)) {
      endKey = key;
      end = column;
    } else {
      heap.add(key, column);
    }
  }

  /** Moves each row on the path that was found to the next slot. */
  private void reassign() {
    int slot = slots.takeFree(end);
    while (slot >= 0) {
      int column = slots.columns[slot];
      slots.assign(slot, reachedFrom[column], reachedSimilarities[column]);
      slot = entrySlots[reachedFrom[column]];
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
