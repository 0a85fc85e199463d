package org.setwise.rules.boost.data;

import java.util.BitSet;
import java.util.List;
import org.setwise.rules.Condition;
import org.setwise.rules.scoring.Thresholds;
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

  static IntervalBins of(NumericColumn column, TrainingSet training) {
    double[] values = column.values();
    return new IntervalBins(column.field(), Cuts.of(column.field(), values, training), values);
  }

  @Override
  public boolean isOrdered() {
    return true;
  }

  /** Each cut was itself picked from many, so a split stands for several choices. */
  @Override
  double logChoices(int columns) {
    return super.logChoices(columns) + Math.log(binCount() - 1) / 3;
  }

  @Override
  List<Condition> conditions(BitSet chosen) {
    return withMissing(
        field,
        chosen,
        known -> Thresholds.interval(field, cuts, known.nextSetBit(0), known.length() - 1));
  }

  private static char[] bin(double[] values, double[] cuts) {
    char[] bins = new char[values.length];
    for (int row = 0; row < bins.length; row++) {
      bins[row] =
          (char)
              (Double.isNaN(values[row]) ? cuts.length + 1 : Thresholds.below(cuts, values[row]));
    }
    return bins;
  }
}
