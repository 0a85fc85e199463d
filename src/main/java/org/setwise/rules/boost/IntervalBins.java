package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.setwise.rules.Condition;
import org.setwise.table.Field;
import org.setwise.table.NumericColumn;

/** A numeric column with a bin for each interval between its {@link Cuts}. */
final class IntervalBins extends BinnedColumn {
  private final Field field;
  private final double[] cuts;

  private IntervalBins(Field field, double[] cuts, double[] values) {
    super(bin(values, cuts), cuts.length + 1);
    this.field = field;
    this.cuts = cuts;
  }

  static IntervalBins of(NumericColumn column, Examples examples) {
    double[] values = column.values();
    return new IntervalBins(column.field(), Cuts.of(column.field(), values, examples), values);
  }

  @Override
  boolean isOrdered() {
    return true;
  }

  /** Each cut is itself the best of many, so the cuts count for more choices than they are. */
  @Override
  double cost(int columns) {
    return super.cost(columns) + Math.log(binCount() - 1) / 3;
  }

  @Override
  List<Condition> conditions(BitSet chosen) {
    return withMissing(field, chosen, this::bounds);
  }

  private List<Condition> bounds(BitSet known) {
    List<Condition> bounds = new ArrayList<>();
    if (!known.get(0)) {
      bounds.add(Condition.above(field, cuts[known.nextSetBit(0) - 1]));
    }
    if (known.length() < knownBins()) {
      bounds.add(Condition.atMost(field, cuts[known.length() - 1]));
    }
    return bounds;
  }

  /** Counts the cuts below each value, by a binary search of fixed length. */
  private static char[] bin(double[] values, double[] cuts) {
    double[] padded = Arrays.copyOf(cuts, 2 * Integer.highestOneBit(cuts.length));
    Arrays.fill(padded, cuts.length, padded.length, Double.POSITIVE_INFINITY);
    char[] bins = new char[values.length];
    for (int row = 0; row < bins.length; row++) {
      double value = values[row];
      int bin = 0;
      for (int step = padded.length / 2; step > 0; step /= 2) {
        bin += padded[bin + step - 1] < value ? step : 0;
      }
      bins[row] = (char) (Double.isNaN(value) ? cuts.length + 1 : bin);
    }
    return bins;
  }
}
