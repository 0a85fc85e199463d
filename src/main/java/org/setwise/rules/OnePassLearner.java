package org.setwise.rules;

import org.jspecify.annotations.Nullable;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Intervals;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Table;

/**
 * Learns a rule for each value from one pass over the rows (Krawczak and Szkatuła 2017, section 4).
 * A value is a label, a word, the presence of a count, or an interval of a measurement.
 */
public final class OnePassLearner {
  private OnePassLearner() {}

  /** Rows without a class or with weight 0 are skipped. */
  public static RuleModel learn(Dataset rows, OnePassOptions options, Run run) {
    Dataset data = RowWeights.forLearning(rows, options.weightsAreCounts(), run);
    boolean raw = options.asPublished();
    Table table = data.features();
    double[] @Nullable [] cuts =
        raw
            ? new double[table.width()][]
            : Intervals.byColumn(table, RowWeights.labelled(data), run);
    return ClassMultisets.of(data, raw, cuts, run).model(options.alpha(), run);
  }
}
