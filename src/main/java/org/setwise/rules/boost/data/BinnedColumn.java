package org.setwise.rules.boost.data;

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
public abstract sealed class BinnedColumn permits IntervalBins, LabelBins, WordBins {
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

  /** Whether the known bins are ordered, so that a split is a threshold and not a single bin. */
  public abstract boolean isOrdered();

  /** The conditions that the cells in these bins meet. Ordered bins must be adjacent. */
  abstract List<Condition> conditions(BitSet chosen);

  /** The logarithm of the number of splits in a table of this many columns like this one. */
  double logChoices(int columns) {
    return Math.log((double) columns * (sizes.length == 2 ? 1 : sizes.length));
  }

  /** How many bins, from the first, a condition can name; pooled rare labels have no name. */
  public int namedBins() {
    return knownBins;
  }

  /** Each row's bin; shared, not a copy. */
  public final char[] bins() {
    return bins;
  }

  public final int binCount() {
    return sizes.length;
  }

  /** The number of bins of known values, which is also the bin of missing ones. */
  public final int knownBins() {
    return knownBins;
  }

  public final boolean hasMissing() {
    return sizes.length > knownBins;
  }

  /** The number of rows in the bins from the first to the last. */
  final int rowsIn(int first, int last) {
    return Arrays.stream(sizes, first, last + 1).sum();
  }

  final int fullestBin() {
    int fullest = 0;
    for (int bin = 1; bin < sizes.length; bin++) {
      fullest = sizes[bin] > sizes[fullest] ? bin : fullest;
    }
    return fullest;
  }

  /** The named bin whose split divides the rows most evenly. */
  public final int middleBin() {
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

  /**
   * The conditions for some bins, which may include that of the missing cells.
   *
   * @param ofKnown the conditions for some, but not all, of the known bins
   */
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
