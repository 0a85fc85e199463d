package org.setwise.rules.boost;

import java.util.List;
import java.util.Random;
import org.apache.commons.math3.special.Gamma;
import org.setwise.run.Run;

/**
 * Tests whether premises say anything about the class at all. Boosting takes many weak hints, so it
 * is only let loose on columns that have passed one of these tests.
 */
final class Evidence {
  /** The chance of a false alarm, over all premises of the same cost. */
  private static final double LEVEL = 0.02;

  /** Words must beat this many shufflings of the classes. */
  private static final int SHUFFLES = 199;

  /** Up to this many rows can prove little; there, explaining a share of the entropy is enough. */
  private static final int FEW_ROWS = 30;

  private static final double PLAIN_SHARE = 0.2;

  private Evidence() {}

  /** Tests all classes together, and each against the rest, with Bonferroni's correction. */
  static boolean isSignificant(Premise premise, Examples examples) {
    double[] all = examples.classWeights();
    double[] inside = examples.classWeights(premise.rows());
    double total = examples.totalWeight();
    double covered = Examples.sum(inside);
    double share = covered / total;
    if (share <= 0 || share >= 1) {
      return false;
    }
    double together = 0;
    double alone = 0;
    double entropy = 0;
    double explained = 0;
    for (int label = 0; label < all.length; label++) {
      double deviance = deviance(inside[label], all[label], share);
      double excess = inside[label] - share * all[label];
      // On small counts the deviance and Pearson's statistic each overstate in their own way.
      together += Math.min(deviance, excess * excess / (all[label] * share * (1 - share)));
      double rest = deviance(covered - inside[label], total - all[label], share);
      alone = Math.max(alone, deviance + rest);
      entropy -= 2 * all[label] * Math.log(examples.share(label));
      explained += deviance;
    }
    int others = all.length - 1;
    double chance = Math.min(tail(together, others), tail(alone, 1) * others);
    return chance < LEVEL * Math.exp(-premise.cost())
        || (total <= FEW_ROWS && explained > PLAIN_SHARE * entropy);
  }

  /**
   * A permutation test of words none of which stands out alone. It ends at the first shuffling that
   * does as well as the real classes, so noise costs only a few passes.
   */
  static boolean areSignificantTogether(List<Word> words, Examples examples, Run run) {
    double real = association(words, examples);
    int[] classOf = examples.classOf().clone();
    Random random = new Random(classOf.length);
    for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
      run.checkCancelled();
      for (int row = classOf.length - 1; row > 0; row--) {
        int other = random.nextInt(row + 1);
        int label = classOf[row];
        classOf[row] = classOf[other];
        classOf[other] = label;
      }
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
      sum += examples.imbalance(word.rows()) / Math.sqrt(word.rows().length);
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

  private static double tail(double chiSquare, int freedom) {
    return chiSquare > 0 ? Gamma.regularizedGammaQ(freedom / 2.0, chiSquare / 2) : 1;
  }
}
