package org.setwise.multiset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.setwise.internal.IntArrays;
import org.setwise.table.Row;

/**
 * Numeric columns that are a multiset each. Scaled to its range in the stored rows, a cell x is
 * {@code {(x, high), (1-x, low)}}, so that units, origin and sign play no part, and the mean of the
 * Bray-Curtis distances is Gower's. Beyond the range one count is 0, and the other goes on growing.
 *
 * <p>The part's {@link Entries} are positions: how far each cell lies, in ranges, from the point of
 * its range that is nearest to zero. Sparse rows thus stay sparse.
 */
final class MeasurementPart extends NumberPart {
  static final List<String> VALUES = List.of("high", "low");

  /** So many ranges away, a cell is at 1 from every stored one to a double's precision. */
  private static final double FARTHEST = 1e18;

  private final double[] minima;
  private final double[] maxima;
  private final double[] origins;

  /** The inverse of each range. A column with one value has 0: all its cells are alike. */
  private final double[] factors;

  private final double[] weights;
  final double totalWeight;

  /** The slots whose range does not hold zero. */
  private final int[] awayFromZero;

  /** Takes the columns in these slots of the group. */
  MeasurementPart(NumberGroup group, NumberSurvey survey, BitSet slots) {
    super(group, group.columns().select(slots));
    int[] chosen = slots.stream().toArray();
    minima = new double[columns.size()];
    maxima = new double[minima.length];
    origins = new double[minima.length];
    factors = new double[minima.length];
    weights = new double[minima.length];
    double total = 0;
    for (int slot = 0; slot < minima.length; slot++) {
      minima[slot] = survey.minimum(chosen[slot]);
      maxima[slot] = survey.maximum(chosen[slot]);
      origins[slot] = Math.max(minima[slot], Math.min(0, maxima[slot]));
      double range = maxima[slot] - minima[slot];
      factors[slot] = range < Double.MIN_NORMAL ? 0 : 1 / range;
      weights[slot] = group.weights().applyAsDouble(columns.field(slot).name());
      total += weights[slot];
    }
    totalWeight = total;
    awayFromZero = IntArrays.where(minima.length, at -> !inRange(at, 0));
  }

  /** The number of columns; their keys count from 0. */
  int size() {
    return weights.length;
  }

  double weight(int key) {
    return weights[key];
  }

  /** The position within the column's range that is nearest to this one. */
  double clamp(int key, double position) {
    double lowest = position(key, minima[key]);
    double highest = position(key, maxima[key]);
    return position < lowest ? lowest : position > highest ? highest : position;
  }

  private double position(int slot, double number) {
    return scaled(slot, number - origins[slot]);
  }

  private double scaled(int slot, double difference) {
    double ranges = difference * factors[slot];
    return Math.abs(ranges) > FARTHEST ? Math.copySign(FARTHEST, ranges) : ranges;
  }

  private boolean inRange(int slot, double number) {
    return number >= minima[slot] && number <= maxima[slot];
  }

  /** A cell's count of "high", or NaN if it is missing. */
  double high(int slot, double number) {
    return Math.max(0, scaled(slot, number - minima[slot]));
  }

  /** A cell's count of "low", or NaN if it is missing. */
  double low(int slot, double number) {
    return Math.max(0, scaled(slot, maxima[slot] - number) + (factors[slot] == 0 ? 1 : 0));
  }

  @Override
  boolean countsLike(NumberPart other) {
    return other instanceof MeasurementPart ranges
        && columns.sameAs(other.columns)
        && Arrays.equals(minima, ranges.minima)
        && Arrays.equals(maxima, ranges.maxima);
  }

  @Override
  public List<String> names() {
    return columns.names();
  }

  @Override
  void compare(Row x, Row y, MutualPerturbation comparison) {
    comparison.round();
    if (!comparison.measure.aggregator().isLinear()) {
      for (int slot = 0; slot < weights.length; slot++) {
        compareCells(slot, x, y, comparison);
      }
    } else if (columns.isDense(x) && columns.isDense(y)) {
      compareEveryCell(x, y, comparison);
    } else {
      compareStoredCells(x, y, comparison);
    }
  }

  private void compareEveryCell(Row x, Row y, MutualPerturbation comparison) {
    Perturbation perturbation = comparison.measure.perturbation();
    double sum = 0;
    double others = 0;
    for (int slot = 0; slot < weights.length; slot++) {
      double p = x.numberAt(columns.column(slot));
      double q = y.numberAt(columns.column(slot));
      if (inRange(slot, p) && inRange(slot, q)) {
        sum += weights[slot] * perturbation.ofDifference(Math.abs(p - q) * factors[slot]);
      } else {
        compareCells(slot, x, y, comparison);
        others += weights[slot];
      }
    }
    comparison.addSymmetric(sum, totalWeight - others);
  }

  /** Adds up the same terms in the same order as {@link #compareEveryCell}, but for the zeros. */
  private void compareStoredCells(Row x, Row y, MutualPerturbation comparison) {
    Perturbation perturbation = comparison.measure.perturbation();
    double sum = 0;
    double others = 0;
    for (CellPairs pair = new CellPairs(columns, x, y); pair.next(); ) {
      int slot = pair.slot;
      if (inRange(slot, pair.first) && inRange(slot, pair.second)) {
        double difference = Math.abs(pair.first - pair.second) * factors[slot];
        sum += weights[slot] * perturbation.ofDifference(difference);
      } else {
        compareCells(slot, x, y, comparison);
        others += weights[slot];
      }
    }
    comparison.addSymmetric(sum, totalWeight - others);
  }

  /** Adds one column by the definition, unless a cell is missing. */
  private void compareCells(int slot, Row x, Row y, MutualPerturbation comparison) {
    double p = x.number(columns.column(slot));
    double q = y.number(columns.column(slot));
    if (Double.isInfinite(p) || Double.isInfinite(q)) {
      check(x, y);
    }
    double high = Math.min(high(slot, p), high(slot, q));
    double low = Math.min(low(slot, p), low(slot, q));
    if (!Double.isNaN(high)) {
      comparison.add(
          weights[slot],
          (high(slot, p) - high) + (low(slot, p) - low),
          (high(slot, q) - high) + (low(slot, q) - low),
          high + low);
    }
  }

  @Override
  public void list(EncodedRow row, Entries entries) {
    entries.clear();
    double[] missing = {0};
    columns.forEachNonZero(
        row.cells,
        (slot, number) -> {
          entries.addUnsized(slot, position(slot, number));
          missing[0] += Double.isNaN(number) ? weights[slot] : 0;
        });
    for (int at = 0; at < awayFromZero.length && entries.length() < size(); at++) {
      int slot = awayFromZero[at];
      if (row.cells.number(columns.column(slot)) == 0) {
        entries.addUnsized(slot, position(slot, 0));
      }
    }
    entries.setWeight(totalWeight - missing[0]);
  }

  @Override
  public List<Multiset<String>> describe(EncodedRow row, EncodedRow other) {
    List<Multiset<String>> multisets = new ArrayList<>();
    for (int slot = 0; slot < size(); slot++) {
      double number = row.cells.number(columns.column(slot));
      boolean leftOut = Double.isNaN(number + other.cells.number(columns.column(slot)));
      multisets.add(
          leftOut
              ? Multiset.of(List.of())
              : Multiset.ofCounts(Map.of(VALUES.get(0), high(slot, number)))
                  .plus(Multiset.ofCounts(Map.of(VALUES.get(1), low(slot, number)))));
    }
    return multisets;
  }
}
