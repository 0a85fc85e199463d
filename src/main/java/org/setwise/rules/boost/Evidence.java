package org.setwise.rules.boost;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.setwise.run.DoubleArrays;
import org.setwise.run.IntArrays;
import org.setwise.run.Run;

/**
 * Tests whether premises say anything about the class at all. Boosting takes many weak hints, so it
 * is only let loose on columns that have passed one of these tests.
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
    boolean isFew = examples.totalWeight() <= FEW_ROWS;
    double level = isFew ? FEW_ROWS_LEVEL : LEVEL * Math.exp(-premise.cost());
    return chance(examples.classWeights(premise.rows()), examples) < level;
  }

  /** The p-value of some rows' class weights: of all classes together, or of the oddest one. */
  static double chance(double[] inside, Examples examples) {
    double[] all = examples.classWeights();
    double[] outside = new double[all.length];
    Arrays.setAll(outside, label -> all[label] - inside[label]);
    double covered = DoubleArrays.sum(inside);
    double total = examples.totalWeight();
    double oddest = 0;
    for (int label = 0; label < all.length; label++) {
      double own = deviance(inside[label], all[label], covered / total);
      double rest = deviance(covered - inside[label], total - all[label], covered / total);
      oddest = Math.max(oddest, own + rest);
    }
    double together = chance(new double[][] {inside, outside}, examples);
    return Math.min(together, tail(oddest, 1) * (all.length - 1));
  }

  /**
   * The p-value of a table of class weights by group. On small counts the deviance and Pearson's
   * statistic each overstate in their own way, so the smaller is taken.
   */
  static double chance(double[][] groups, Examples examples) {
    double deviance = 0;
    double pearson = 0;
    for (double[] group : groups) {
      double weight = DoubleArrays.sum(group);
      for (int label = 0; label < group.length; label++) {
        deviance += 2 * surprise(group[label], weight * examples.share(label));
      }
      pearson += weight > 0 ? examples.imbalance(group) / weight : 0;
    }
    return tail(Math.min(deviance, pearson), (groups.length - 1.0) * (examples.classes() - 1));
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
