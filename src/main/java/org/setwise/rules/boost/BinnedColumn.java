package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.setwise.rules.Condition;
import org.setwise.table.Field;

/**
 * A column whose cells are bin numbers. The bins of known values come first; one more holds the
 * missing cells, if there are any.
 */
abstract sealed class BinnedColumn permits IntervalBins, LabelBins, WordBins {
  private final char[] bins;
  private final int knownBins;
  private final int[] sizes;

  BinnedColumn(char[] bins, int knownBins) {
    this.bins = bins;
    this.knownBins = knownBins;
    int[] counts = new int[knownBins + 1];
    for (char bin : bins) {
      counts[bin]++;
    }
    this.sizes = counts[knownBins] > 0 ? counts : Arrays.copyOf(counts, knownBins);
  }

  /** Whether the known bins form a line, so that a condition takes one end of it. */
  abstract boolean isOrdered();

  /** "The cell is in one of these bins" in the user's terms; ordered bins must be adjacent. */
  abstract List<Condition> conditions(BitSet chosen);

  /** The logarithm of the number of conditions that this column's best is picked from. */
  double cost(int columns) {
    return Math.log((double) columns * (sizes.length == 2 ? 1 : sizes.length));
  }

  /** How many bins, from the first, a condition can name. */
  int namedBins() {
    return knownBins;
  }

  /** Each row's bin; shared, not a copy. */
  final char[] bins() {
    return bins;
  }

  final int binCount() {
    return sizes.length;
  }

  /** The number of bins of known values, which is also the bin of missing ones. */
  final int knownBins() {
    return knownBins;
  }

  final boolean hasMissing() {
    return sizes.length > knownBins;
  }

  /** The number of rows in the bins from the first to the last. */
  final int rowsIn(int first, int last) {
    int rows = 0;
    for (int bin = first; bin <= last; bin++) {
      rows += sizes[bin];
    }
    return rows;
  }

  final int fullestBin() {
    int fullest = 0;
    for (int bin = 1; bin < sizes.length; bin++) {
      fullest = sizes[bin] > sizes[fullest] ? bin : fullest;
    }
    return fullest;
  }

  /**
   * The named bin that, alone or with those below it if ordered, holds nearest to half the rows.
   */
  final int middleBin() {
    int middle = 0;
    int nearest = Integer.MAX_VALUE;
    int rows = 0;
    for (int bin = 0; bin < namedBins(); bin++) {
      rows = sizes[bin] + (isOrdered() ? rows : 0);
      int distance = Math.abs(bins.length - rows - rows);
      middle = distance < nearest ? bin : middle;
      nearest = Math.min(nearest, distance);
    }
    return middle;
  }

  final boolean isConstant() {
    return sizes[fullestBin()] == bins.length;
  }

  /** Words a choice of bins, given a way to word a choice of some, but not all, known bins. */
  final List<Condition> withMissing(
      Field field, BitSet chosen, Function<BitSet, List<Condition>> ofKnown) {
    BitSet known = chosen.get(0, knownBins);
    if (known.isEmpty()) {
      return List.of(Condition.missing(field));
    }
    if (known.cardinality() == knownBins) {
      return List.of(Condition.known(field));
    }
    List<Condition> tests = ofKnown.apply(known);
    return chosen.get(knownBins) ? tests.stream().map(Condition::orIsMissing).toList() : tests;
  }
}
