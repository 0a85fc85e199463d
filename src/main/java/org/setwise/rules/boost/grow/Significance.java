package org.setwise.rules.boost.grow;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.Word;
import org.setwise.run.Run;

/**
 * Tests of independence between premises and the class. Boosting would fit pure noise with many
 * weak rules, so it starts only once one of these tests has passed. They take the rows of {@link
 * TrainingSet#forTests}, and count each group of weighted rows as its effective sample size.
 */
final class Significance {
  /** The family-wise error rate, over all premises of the same complexity. */
  private static final double LEVEL = 0.005;

  private static final int PERMUTATIONS = 199;

  /** A small sample can prove little, so its premises are tested at this level, uncorrected. */
  private static final double SMALL_SAMPLE_LEVEL = 0.1;

  private Significance() {}

  /** With Bonferroni's correction for the premises that this one was picked from. */
  static boolean isSignificant(Premise premise, TrainingSet training) {
    boolean isSmall = training.count() <= TrainingSet.SMALL_SAMPLE;
    double level = isSmall ? SMALL_SAMPLE_LEVEL : LEVEL * Math.exp(-premise.logChoices());
    int[] rows = premise.rows();
    return pValue(training.classWeights(rows), training.squaredWeights(rows), training) < level;
  }

  /**
   * The p-value of some rows' class weights against the other rows'. It is the smaller of the whole
   * table's, and of the best G-test of one class against the rest with Bonferroni's correction.
   *
   * @param squaredWeights the sum of those rows' {@link TrainingSet#squaredWeight}
   */
  static double pValue(double[] weights, double squaredWeights, TrainingSet training) {
    double[] others = new double[weights.length];
    Arrays.setAll(others, label -> training.classWeights()[label] - weights[label]);
    // In the rows for tests, the squared weights add up to the total weight.
    double[] inside = effective(weights, squaredWeights);
    double[] outside = effective(others, training.totalWeight() - squaredWeights);
    double covered = DoubleArrays.sum(inside);
    double total = covered + DoubleArrays.sum(outside);
    double greatestG = 0;
    for (int label = 0; label < inside.length; label++) {
      double all = inside[label] + outside[label];
      double own = deviance(inside[label], all, covered / total);
      double rest = deviance(covered - inside[label], total - all, covered / total);
      greatestG = Math.max(greatestG, own + rest);
    }
    double together = pValue(new double[][] {inside, outside});
    return Math.min(together, chiSquareTail(greatestG, 1) * (inside.length - 1));
  }

  /** Some rows' class weights, scaled to add up to their effective sample size. */
  static double[] effective(double[] weights, double squaredWeights) {
    double effect = TrainingSet.designEffect(DoubleArrays.sum(weights), squaredWeights);
    return Arrays.stream(weights).map(weight -> weight / effect).toArray();
  }

  /**
   * The p-value of a contingency table by group and class. On small counts the G statistic and
   * Pearson's chi-square each overstate in their own way, so the smaller is taken.
   */
  static double pValue(double[][] groups) {
    double[] all = new double[groups[0].length];
    for (double[] group : groups) {
      Arrays.setAll(all, label -> all[label] + group[label]);
    }
    double total = DoubleArrays.sum(all);
    double deviance = 0;
    double pearson = 0;
    for (double[] group : groups) {
      double weight = DoubleArrays.sum(group);
      for (int label = 0; label < group.length && weight > 0; label++) {
        double expected = weight * (all[label] / total);
        deviance += 2 * logRatioTerm(group[label], expected);
        pearson += (group[label] - expected) * (group[label] - expected) / expected;
      }
    }
    return chiSquareTail(Math.min(deviance, pearson), (groups.length - 1.0) * (all.length - 1));
  }

  /**
   * Whether the words together are more associated with the classes than with any permutation of
   * them. It ends at the first permutation that does as well, so noise costs only a few passes.
   */
  static boolean permutationTest(List<Word> words, TrainingSet training, Run run) {
    double observed = association(words, training);
    int[] classOf = training.classOf().clone();
    for (int shuffle = 0; shuffle < PERMUTATIONS; shuffle++) {
      run.checkCancelled();
      IntArrays.shuffle(classOf, shuffle);
      if (association(words, training.withClasses(classOf)) >= observed * (1 - 1e-9)) {
        return false;
      }
    }
    return true;
  }

  /** The test statistic. Frequent words count for more, as a new text is likelier to have them. */
  private static double association(List<Word> words, TrainingSet training) {
    double sum = 0;
    for (Word word : words) {
      int[] rows = word.rows();
      sum += training.scaledChiSquare(training.classWeights(rows)) / Math.sqrt(rows.length);
    }
    return sum;
  }

  /** Twice the log likelihood ratio of this many hits in these trials, against that chance. */
  private static double deviance(double hits, double trials, double chance) {
    return 2
        * (logRatioTerm(hits, trials * chance)
            + logRatioTerm(trials - hits, trials * (1 - chance)));
  }

  private static double logRatioTerm(double seen, double expected) {
    return seen > 0 && expected > 0 ? seen * Math.log(seen / expected) : 0;
  }

  private static double chiSquareTail(double chiSquare, double freedom) {
    return chiSquare > 0 ? Gamma.regularizedGammaQ(freedom / 2, chiSquare / 2) : 1;
  }
}
