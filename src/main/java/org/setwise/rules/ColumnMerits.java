package org.setwise.rules;

import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.setwise.run.DoubleArrays;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/**
 * How much each column says about the class, from 0 to 1: the perturbation, in both directions,
 * between the column's counts by class and the counts expected if the class made no difference.
 *
 * <p>With the values of the one-pass rules, a column's merit is {@code sum(|k-e| - chance) /
 * sum(k+e)} over values and classes. {@code chance} is the mean of {@code |k-e|} when classes fall
 * at random, so a column of many rare values, such as an id, gains nothing. A count's absence is a
 * value too, and missing cells lower the merit in proportion.
 */
public final class ColumnMerits {
  private ColumnMerits() {}

  /** The merits in the order of the feature columns. */
  public static double[] of(Dataset data, Run run) {
    ValueCounts counts = OnePassLearner.count(data, false, run);
    List<Tally> tallies = counts.tallies();
    double[] merits = new double[tallies.size()];
    run.forEach(
        merits.length, column -> merits[column] = merit(tallies.get(column), counts.classRows()));
    return merits;
  }

  private static double merit(Tally tally, double[] classRows) {
    double[] held = new double[classRows.length];
    for (int value = 0; value < tally.values(); value++) {
      double[] rows = tally.rows(value);
      for (int at = 0; at < held.length; at++) {
        held[at] += rows[at];
      }
    }
    double[] sizes = tally.isCount() ? classRows : held;
    double beyondChance = 0;
    for (int value = 0; value < tally.values(); value++) {
      beyondChance += beyondChance(tally.rows(value), sizes);
    }
    if (tally.isCount()) {
      // The rows without the count depart from their expectation by just as much.
      beyondChance *= 2;
    }
    double size = DoubleArrays.sum(tally.isText() ? held : classRows);
    return beyondChance > 0 ? beyondChance / (2 * size) : 0;
  }

  private static double beyondChance(double[] counts, double[] classSizes) {
    double total = DoubleArrays.sum(counts);
    double all = DoubleArrays.sum(classSizes);
    double beyond = 0;
    for (int at = 0; at < counts.length && total > 0; at++) {
      double share = classSizes[at] / all;
      beyond += Math.abs(counts[at] - total * share) - meanDeviation(total, share);
    }
    return beyond;
  }

  /** De Moivre's mean absolute deviation of a binomial count, extended to fractional trials. */
  private static double meanDeviation(double trials, double share) {
    if (share <= 0 || share >= 1) {
      return 0;
    }
    if (trials <= 1) {
      return 2 * trials * share * (1 - share);
    }
    double below = Math.floor(trials * share);
    return 2
        * Math.exp(
            Gamma.logGamma(trials + 1)
                - Gamma.logGamma(below + 1)
                - Gamma.logGamma(trials - below)
                + (below + 1) * Math.log(share)
                + (trials - below) * Math.log1p(-share));
  }
}
