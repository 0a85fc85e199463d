package org.setwise.clustering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.setwise.internal.Heap;
import org.setwise.internal.Names;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Makes points of a table's numeric columns, and notes whatever else that takes. */
final class Coordinates {
  /** One column that has this share of the variance all but decides the distances. */
  private static final double DOMINANT_SHARE = 0.9;

  private Coordinates() {}

  static Euclidean of(Table table, boolean standardise, Run run) {
    List<NumericColumn> numeric = numericColumns(table, run);
    Heap.require(
        (double) Double.BYTES * numeric.size() * table.rows() + DistanceMatrix.bytes(table.rows()),
        "the Euclidean distance over " + numeric.size() + " columns",
        "use the multiset distance, which keeps sparse data sparse");
    double[][] columns = new double[numeric.size()][];
    double[] variances = new double[columns.length];
    List<String> incomplete = new ArrayList<>();
    for (int at = 0; at < columns.length; at++) {
      run.checkCancelled();
      double[] values = numeric.get(at).values();
      double[] known = Arrays.stream(values).filter(value -> !Double.isNaN(value)).toArray();
      double mean = known.length == 0 ? 0 : StatUtils.mean(known);
      if (known.length < values.length) {
        incomplete.add(numeric.get(at).name());
      }
      variances[at] = known.length == 0 ? 0 : StatUtils.populationVariance(known, mean);
      if (!Double.isFinite(variances[at])) {
        throw new InputException("column '" + numeric.get(at).name() + "' has too large a number");
      }
      columns[at] = coordinates(values, mean, standardise ? Math.sqrt(variances[at]) : 0);
    }
    if (!incomplete.isEmpty()) {
      run.note("missing values were taken as their column's mean in " + Names.some(incomplete));
    }
    if (!standardise) {
      noteDominant(numeric, variances, run);
    }
    return Euclidean.ofColumns(columns, table.rows());
  }

  /** The values with the mean for missing ones; as z-scores unless the deviation is 0. */
  private static double[] coordinates(double[] values, double mean, double deviation) {
    return Arrays.stream(values)
        .map(value -> Double.isNaN(value) ? mean : value)
        .map(value -> deviation > 0 ? (value - mean) / deviation : value)
        .toArray();
  }

  private static List<NumericColumn> numericColumns(Table table, Run run) {
    List<NumericColumn> numeric = table.numericColumns();
    List<String> others =
        table.keep(at -> !(table.column(at) instanceof NumericColumn)).schema().names();
    if (numeric.isEmpty()) {
      throw new InputException(
          "the Euclidean distance needs a numeric column; for categories or text, set the distance"
              + " to multiset");
    }
    if (!others.isEmpty()) {
      run.note(
          "the Euclidean distance leaves out the columns that are not numeric, which the multiset"
              + " distance would use: "
              + Names.some(others));
    }
    return numeric;
  }

  private static void noteDominant(List<NumericColumn> columns, double[] variances, Run run) {
    double total = Arrays.stream(variances).sum();
    for (int at = 0; at < variances.length && variances.length > 1; at++) {
      if (variances[at] > DOMINANT_SHARE * total) {
        run.note(
            "column '%s' has %s%% of the variance and all but decides the distances; standardise to give each column the same say",
            columns.get(at).name(), (int) (100 * variances[at] / total));
      }
    }
  }
}
