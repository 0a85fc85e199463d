package org.setwise.hypergraph;

import java.util.Arrays;

/**
 * The prices of the columns and, for each row, its few most valuable overlapping columns with a
 * bound on the value of the rest. A column's value to a row is their similarity less its price.
 * Prices only rise, so a bound stays true however old it is, and memory stays linear.
 */
final class Shortlists {
  private static final int[] NO_COLUMNS = {};
  private static final double[] NO_SIMILARITIES = {};

  final double[] prices;
  final int[][] columns;
  final double[][] similarities;
  final int[] lengths;

  /** By row, what no overlapping column off its list exceeds in value. */
  final double[] bounds;

  private final CladeOverlaps overlaps;
  private final double[] larger;
  private final double[] smaller;

  Shortlists(CladeOverlaps overlaps) {
    this.overlaps = overlaps;
    prices = new double[overlaps.columnCount()];
    columns = new int[overlaps.rowCount()][];
    similarities = new double[overlaps.rowCount()][];
    lengths = new int[overlaps.rowCount()];
    bounds = new double[overlaps.rowCount()];
    Arrays.fill(columns, NO_COLUMNS);
    Arrays.fill(similarities, NO_SIMILARITIES);
    Arrays.fill(bounds, Double.POSITIVE_INFINITY);
    larger = new double[prices.length + 1];
    smaller = new double[prices.length + 1];
  }

  /** Lists a row's best columns at today's prices: at most {@code length} of them. */
  void renew(int row, int length) {
    double threshold = lengths[row] >= length ? leastListedValue(row) : Double.NEGATIVE_INFINITY;
    keepBest(row, overlaps.scan(row, prices, threshold), length, threshold);
  }

  /** Lists the best of the columns that a scan with the given threshold has just found. */
  void keepBest(int row, int found, int length, double threshold) {
    int[] foundColumns = overlaps.foundColumns;
    double[] foundSimilarities = overlaps.foundSimilarities;
    int kept = Math.min(found, length);
    if (columns[row].length <= kept) {
      columns[row] = new int[kept + 1];
      similarities[row] = new double[kept + 1];
    }
    int[] listed = columns[row];
    double[] listedSimilarities = similarities[row];
    lengths[row] = kept;
    if (found <= length) {
      System.arraycopy(foundColumns, 0, listed, 0, found);
      System.arraycopy(foundSimilarities, 0, listedSimilarities, 0, found);
      bounds[row] = threshold;
      return;
    }
    for (int k = 0; k < found; k++) {
      larger[k] = foundSimilarities[k] - prices[foundColumns[k]];
    }
    double bound = valueOfRank(found, length);
    int count = 0;
    for (int k = 0; k < found; k++) {
      listed[count] = foundColumns[k];
      listedSimilarities[count] = foundSimilarities[k];
      count += foundSimilarities[k] - prices[foundColumns[k]] > bound ? 1 : 0;
    }
    for (int k = 0; count < length; k++) {
      listed[count] = foundColumns[k];
      listedSimilarities[count] = foundSimilarities[k];
      count += foundSimilarities[k] - prices[foundColumns[k]] == bound ? 1 : 0;
    }
    bounds[row] = bound;
  }

  private double leastListedValue(int row) {
    double least = Double.POSITIVE_INFINITY;
    for (int k = 0; k < lengths[row]; k++) {
      double value = similarities[row][k] - prices[columns[row][k]];
      least = value < least ? value : least;
    }
    return least;
  }

  /** The value in {@code larger} that {@code rank} others precede: quickselect without branches. */
  private double valueOfRank(int size, int rank) {
    double[] values = larger;
    double[] spare = smaller;
    int count = size;
    int wanted = rank;
    while (true) {
      double pivot = values[(int) (count * 0.618)];
      int high = 0;
      int low = 0;
      for (int k = 0; k < count; k++) {
        double value = values[k];
        values[high] = value;
        spare[low] = value;
        high += value > pivot ? 1 : 0;
        low += value < pivot ? 1 : 0;
      }
      if (wanted < high) {
        count = high;
      } else if (wanted < count - low) {
        return pivot;
      } else {
        wanted -= count - low;
        count = low;
        double[] emptied = values;
        values = spare;
        spare = emptied;
      }
    }
  }
}
