package org.setwise.hypergraph.matching;

import java.util.Arrays;

/**
 * For each row, its most valuable overlapping columns, with a bound on the value of the rest. A
 * column's value to a row is their similarity less its price. Prices only rise, so a bound stays
 * true however old it is; and the lists are short, so memory stays linear.
 */
final class CandidateLists {
  /** Up to this many columns, choosing among them costs more than listing them all. */
  private static final int LISTED_WHOLE = 100;

  // Otherwise a list is longer the more its renewal costs, between these lengths.
  private static final int SHORTEST = 48;
  private static final int LONGEST = 256;
  private static final int STEPS_PER_ENTRY = 16;

  private static final double GOLDEN_SECTION = 0.618;
  private static final int[] NO_COLUMNS = {};
  private static final double[] NO_SIMILARITIES = {};

  final int[][] columns;
  final double[][] similarities;
  final int[] lengths;

  /** By row, what no overlapping column off its list exceeds in value. */
  final double[] bounds;

  private final CladeOverlaps overlaps;
  private final Prices cheapest;
  private final double[] prices;
  private final double[] larger;
  private final double[] smaller;

  CandidateLists(CladeOverlaps overlaps, Prices prices) {
    this.overlaps = overlaps;
    cheapest = prices;
    this.prices = prices.values;
    columns = new int[overlaps.rowCount()][];
    similarities = new double[overlaps.rowCount()][];
    lengths = new int[overlaps.rowCount()];
    bounds = new double[overlaps.rowCount()];
    Arrays.fill(columns, NO_COLUMNS);
    Arrays.fill(similarities, NO_SIMILARITIES);
    Arrays.fill(bounds, Double.POSITIVE_INFINITY);
    larger = new double[overlaps.columnCount()];
    smaller = new double[overlaps.columnCount()];
  }

  /** The value of the column at a place of a row's list; minus infinity past its end. */
  double value(int row, int place) {
    return place < lengths[row]
        ? similarities[row][place] - prices[columns[row][place]]
        : Double.NEGATIVE_INFINITY;
  }

  /** Moves a row's two most valuable columns to the front, where they often are already. */
  void rank(int row) {
    int[] listed = columns[row];
    double[] listedSimilarities = similarities[row];
    int length = lengths[row];
    double best = value(row, 0);
    double second = Double.NEGATIVE_INFINITY;
    for (int k = 1; k < length; k++) {
      int column = listed[k];
      double similarity = listedSimilarities[k];
      double value = similarity - prices[column];
      if (value > second) {
        int place = value > best ? 0 : 1;
        second = Math.min(value, best);
        best = Math.max(value, best);
        listed[k] = listed[1];
        listedSimilarities[k] = listedSimilarities[1];
        listed[1] = listed[0];
        listedSimilarities[1] = listedSimilarities[0];
        listed[place] = column;
        listedSimilarities[place] = similarity;
      }
    }
  }

  /** Lists a row's best columns at the current prices. */
  void renew(int row) {
    renew(row, Double.POSITIVE_INFINITY);
  }

  /**
   * The same, from a scan that finds at least every column worth {@code wanted}.
   *
   * @return how many columns that scan found
   */
  int renew(int row, double wanted) {
    double threshold = Math.min(wanted, value(row, 0));
    for (int place = 1; place < lengths[row]; place++) {
      threshold = Math.min(threshold, value(row, place));
    }
    double disjoint = overlaps.reach(row) - cheapest.lowest();
    if (bounds[row] == Double.POSITIVE_INFINITY || value(row, 0) > disjoint) {
      threshold = Math.min(wanted, Math.max(threshold, disjoint));
    }
    int found = overlaps.scan(row, prices, threshold, threshold < disjoint);
    int usual = Math.max(SHORTEST, Math.min(LONGEST, overlaps.lastSteps() / STEPS_PER_ENTRY));
    int length = found <= LISTED_WHOLE ? found : Math.min(found, usual + overlaps.rowCopies(row));
    if (columns[row].length <= length) {
      columns[row] = new int[length + 1];
      similarities[row] = new double[length + 1];
    }
    lengths[row] = length;
    if (length == found) {
      System.arraycopy(overlaps.foundColumns, 0, columns[row], 0, found);
      System.arraycopy(overlaps.foundSimilarities, 0, similarities[row], 0, found);
      bounds[row] = threshold;
    } else {
      keepBest(row, found);
    }
    return found;
  }

  /** Lists the most valuable of the columns found. The two copying loops have no branch. */
  private void keepBest(int row, int found) {
    int[] foundColumns = overlaps.foundColumns;
    double[] foundSimilarities = overlaps.foundSimilarities;
    int[] listed = columns[row];
    double[] listedSimilarities = similarities[row];
    for (int k = 0; k < found; k++) {
      larger[k] = foundSimilarities[k] - prices[foundColumns[k]];
    }
    double bound = valueOfRank(found, lengths[row]);
    int count = 0;
    for (int k = 0; k < found; k++) {
      listed[count] = foundColumns[k];
      listedSimilarities[count] = foundSimilarities[k];
      count += foundSimilarities[k] - prices[foundColumns[k]] > bound ? 1 : 0;
    }
    for (int k = 0; count < lengths[row]; k++) {
      listed[count] = foundColumns[k];
      listedSimilarities[count] = foundSimilarities[k];
      count += foundSimilarities[k] - prices[foundColumns[k]] == bound ? 1 : 0;
    }
    bounds[row] = bound;
  }

  /**
   * The value in {@code larger} that {@code rank} others precede: quickselect without branches.
   * With Lucene's IntroSelector, comparing random trees takes a tenth longer.
   */
  private double valueOfRank(int size, int rank) {
    double[] values = larger;
    double[] spare = smaller;
    int count = size;
    int wanted = rank;
    while (true) {
      double pivot = values[(int) (count * GOLDEN_SECTION)];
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
