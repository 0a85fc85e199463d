package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/**
 * Tests whether premises say anything about the class at all. Boosting takes many weak hints, so it
 * is only let loose on columns that have passed one of these tests. They take the rows {@link
 * Examples#forTests}, and count each group of rows as its effective sample size.
 */
final class Evidence {
  /** The chance of a false alarm, over all premises of the same cost. */
  private static final double LEVEL = 0.005;

  /** Words must beat this many shufflings of the classes. */
  private static final int SHUFFLES = 199;

  /** Up to this many rows can prove little; there a premise needs only to be this unlikely. */
  static final int FEW_ROWS = 30;

  private static final double FEW_ROWS_LEVEL = 0.1;

  private Evidence() {}

  /** With Bonferroni's correction for the premises that this one was picked from. */
  static boolean isSignificant(Premise premise, Examples examples) {
    boolean isFew = examples.count() <= FEW_ROWS;
    double level = isFew ? FEW_ROWS_LEVEL : LEVEL * Math.exp(-premise.cost());
    int[] rows = premise.rows();
    return chance(examples.classWeights(rows), examples.squares(rows), examples) < level;
  }

  /**
   * The p-value of some rows' class weights: of all classes together, or of the oddest one.
   *
   * @param squares their {@link Examples#squares}
   */
  static double chance(double[] weights, double squares, Examples examples) {
    double[] others = new double[weights.length];
    Arrays.setAll(others, label -> examples.classWeights()[label] - weights[label]);
    // Each class's squares add up to its weight.
    double[] inside = effective(weights, squares);
    double[] outside = effective(others, examples.totalWeight() - squares);
    double covered = DoubleArrays.sum(inside);
    double total = covered + DoubleArrays.sum(outside);
    double oddest = 0;
    for (int label = 0; label < inside.length; label++) {
      double all = inside[label] + outside[label];
      double own = deviance(inside[label], all, covered / total);
      double rest = deviance(covered - inside[label], total - all, covered / total);
      oddest = Math.max(oddest, own + rest);
    }
    double together = chance(new double[][] {inside, outside});
    return Math.min(together, tail(oddest, 1) * (inside.length - 1));
  }

  /** Some rows' class weights, as the observations that they are worth. */
  static double[] effective(double[] weights, double squares) {
    double effect = Examples.designEffect(DoubleArrays.sum(weights), squares);
    return Arrays.stream(weights).map(weight -> weight / effect).toArray();
  }

  /**
   * The p-value of a table of observations by group and class. On small counts the deviance and
   * Pearson's statistic each overstate in their own way, so the smaller is taken.
   */
  static double chance(double[][] groups) {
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
        deviance += 2 * surprise(group[label], expected);
        pearson += (group[label] - expected) * (group[label] - expected) / expected;
      }
    }
    return tail(Math.min(deviance, pearson), (groups.length - 1.0) * (all.length - 1));
  }

  /**
   * A permutation test of words none of which stands out alone. It ends at the first shuffling that
   * does as well as the real classes, so noise costs only a few passes.
   */
  static boolean areSignificantTogether(List<Word> words, Examples examples, Run run) {
    double real = association(words, examples);
    int[] classOf = examples.classOf().clone();
    for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
      run.checkCancelled();
      IntArrays.shuffle(classOf, shuffle);
      if (association(words, examples.withClasses(classOf)) >= real * (1 - 1e-9)) {
        return false;
      }
    }
    return true;
  }

  /** Common words count for more, as they are the ones that a new text will have. */
  private static double association(List<Word> words, Examples examples) {
    double sum = 0;
    for (Word word : words) {
      sum += examples.imbalance(examples.classWeights(word.rows())) / Math.sqrt(word.rows().length);
    }
    return sum;
  }

  /** Twice the log likelihood ratio of this many hits in these trials, against that chance. */
  private static double deviance(double hits, double trials, double chance) {
    return 2 * (surprise(hits, trials * chance) + surprise(trials - hits, trials * (1 - chance)));
  }

  private static double surprise(double seen, double expected) {
    return seen > 0 && expected > 0 ? seen * Math.log(seen / expected) : 0;
  }

  private static double tail(double chiSquare, double freedom) {
    return chiSquare > 0 ? Gamma.regularizedGammaQ(freedom / 2, chiSquare / 2) : 1;
  }
}
