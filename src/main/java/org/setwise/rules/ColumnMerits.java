package org.setwise.rules;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Intervals;
import org.setwise.rules.onepass.Tally;
import org.setwise.run.Run;
import org.setwise.table.Dataset;

/**
 * How much each column says about the class, from 0 to 1: the perturbation, in both directions,
 * between the column's counts by class and the counts expected if the class made no difference.
 *
 * <p>With the values of the one-pass rules, a column's merit is {@code sum(|k-e| - chance) /
 * sum(k+e)} over values and classes. {@code chance} is the mean of {@code |k-e|} when classes fall
 * at random, so a column of many rare values, such as an id, gains nothing. A count's absence is a
 * value too, and missing cells lower the merit in proportion. Where row weights are uneven, chance
 * is that of the effective sample size.
 */
public final class ColumnMerits {
  private ColumnMerits() {}

  /** The merits in the order of the feature columns. */
  public static double[] of(Dataset data, Run run) {
    return of(data, false, run);
  }

  /**
   * The same, with a choice of what row weights mean.
   *
   * @param weightsAreCounts see {@link RowWeights}
   */
  public static double[] of(Dataset rows, boolean weightsAreCounts, Run run) {
    Dataset data = RowWeights.forLearning(rows, weightsAreCounts, run);
    double[] @Nullable [] cuts =
        Intervals.byColumn(data.features(), RowWeights.labelled(data), run);
    ClassMultisets counts = ClassMultisets.of(data, false, cuts, run);
    ClassMultisets squares =
        weightsAreCounts || !data.features().isWeighted()
            ? counts
            : ClassMultisets.of(squared(data), false, cuts, run);
    double designEffect =
        DoubleArrays.sum(squares.classRows()) / DoubleArrays.sum(counts.classRows());
    List<Tally> tallies = counts.tallies();
    List<Tally> squared = squares.tallies();
    double[] merits = new double[tallies.size()];
    run.forEach(
        merits.length,
        at ->
            merits[at] = merit(tallies.get(at), squared.get(at), counts.classRows(), designEffect));
    return merits;
  }

  private static Dataset squared(Dataset data) {
    double[] squares = Arrays.stream(RowWeights.labelled(data)).map(w -> w * w).toArray();
    return Dataset.of(data.features().withWeights(squares), data.requireClasses());
  }

  /** One observation weighs the table's design effect, or that of the value's rows if greater. */
  private static double merit(Tally tally, Tally squares, double[] classRows, double designEffect) {
    double[] totals = tally.totals();
    double[] sizes = tally.isCount() ? classRows : totals;
    double beyondChance = 0;
    for (int value = 0; value < tally.values(); value++) {
      double[] counts = tally.rows(value);
      double[] squared = squares.rows(tally.isText() ? squares.valueOf(tally.word(value)) : value);
      double unit = Math.max(designEffect, DoubleArrays.sum(squared) / DoubleArrays.sum(counts));
      beyondChance += beyondChance(counts, sizes, unit);
    }
    if (tally.isCount()) {
      // The rows without the count depart from their expectation by just as much.
      beyondChance *= 2;
    }
    double size = DoubleArrays.sum(tally.isText() ? totals : classRows);
    return beyondChance > 0 ? beyondChance / (2 * size) : 0;
  }

  private static double beyondChance(double[] counts, double[] classSizes, double unit) {
    double total = DoubleArrays.sum(counts);
    double all = DoubleArrays.sum(classSizes);
    double beyond = 0;
    for (int at = 0; at < counts.length && total > 0; at++) {
      double share = classSizes[at] / all;
      beyond += Math.abs(counts[at] - total * share) - unit * meanDeviation(total / unit, share);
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
    double ways =
        Gamma.logGamma(trials + 1) - Gamma.logGamma(below + 1) - Gamma.logGamma(trials - below);
    return 2
        * Math.exp(ways + (below + 1) * Math.log(share) + (trials - below) * Math.log1p(-share));
  }
}
