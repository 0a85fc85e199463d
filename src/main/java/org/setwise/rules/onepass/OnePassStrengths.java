package org.setwise.rules.onepass;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.setwise.internal.DoubleArrays;
import org.setwise.multiset.Perturbation;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.rules.Scoring;
import org.setwise.rules.scoring.Scorer;

/**
 * Turns one value's counts into its rule (Krawczak and Szkatuła 2017, section 4.1, steps 2 to 5).
 *
 * <p>As published, a value with count k in a class and r in the rest has strength {@code max(k-r,
 * 0)/(k+r)}. By default k counts rows, and is set against the count e that the class's share of all
 * counts would give, in both directions: {@code q = (k-e)/(k+e+2)}. The strength is {@code 2
 * artanh(q)}, which is {@code ln((k+1)/(e+1))}.
 */
final class OnePassStrengths {
  /** Default strengths keep four decimals, so that the model file can be read. */
  private static final double DECIMALS = 1e4;

  /** Beyond this many, a row's values repeat each other's evidence, and their sum is damped. */
  private static final int UNDAMPED_VALUES = 9;

  private final OnePassOptions options;
  private final DoubleUnaryOperator scale;
  private final double[] classRows;
  private final double allRows;
  private final double[] shares;
  private final double[] strengths;

  /**
   * Strengths for classes with these rows and multiset sizes.
   *
   * @param hasCounts whether some column is a count. Each row then adds one to its class's size, or
   *     a lone count would be its own expectation and say nothing.
   * @param scale turns a sum of weights, in these arrays or in a tally, into rows
   */
  OnePassStrengths(
      OnePassOptions options,
      double[] classWeights,
      double[] valueWeights,
      boolean hasCounts,
      DoubleUnaryOperator scale) {
    this.options = options;
    this.scale = scale;
    this.classRows = scaled(classWeights.clone());
    this.allRows = DoubleArrays.sum(classRows);
    double[] classValues = scaled(valueWeights.clone());
    int perRow = hasCounts ? 1 : 0;
    double all = DoubleArrays.sum(classValues) + perRow * allRows;
    this.shares = new double[classRows.length];
    Arrays.setAll(shares, at -> (classValues[at] + perRow * classRows[at]) / all);
    this.strengths = new double[classRows.length];
  }

  Scoring scoring() {
    return options.asPublished() ? Scoring.maximum() : Scoring.sumByCount(UNDAMPED_VALUES);
  }

  List<Outcome> outcomes(List<String> labels) {
    double[] bases = new double[classRows.length];
    for (int at = 0; at < bases.length; at++) {
      double prior = allRows > 0 ? classRows[at] / allRows : 1.0 / bases.length;
      double logPrior = prior > 0 ? rounded(Math.log(prior)) : Scorer.EMPTY_CLASS_BASE;
      bases[at] = options.asPublished() ? prior : logPrior;
    }
    return RuleModel.outcomes(labels, bases, classRows);
  }

  /** Adds the value's rule to the list, unless it has no strength for any class. */
  void addRule(Tally tally, int value, List<Rule> rules) {
    double[] rows = scaled(tally.rows(value));
    double[] counts = options.asPublished() ? scaled(tally.amounts(value)) : rows;
    double total = DoubleArrays.sum(counts);
    boolean hasStrength = false;
    for (int at = 0; at < strengths.length && total > 0; at++) {
      strengths[at] =
          options.asPublished()
              ? againstRest(counts[at], total - counts[at])
              : againstExpected(counts[at], total * shares[at]);
      hasStrength |= strengths[at] != 0;
    }
    if (hasStrength) {
      rules.add(Rule.of(tally.conditions(value), strengths, rows, !options.asPublished()));
    }
  }

  private double[] scaled(double[] weights) {
    Arrays.setAll(weights, at -> scale.applyAsDouble(weights[at]));
    return weights;
  }

  private double againstRest(double count, double rest) {
    double perturbation = Perturbation.BRAY_CURTIS.ofCounts(count, rest);
    return perturbation >= options.alpha() ? perturbation : 0;
  }

  private double againstExpected(double count, double expected) {
    boolean isKept = Math.abs(count - expected) >= options.alpha() * (count + expected + 2);
    return isKept ? rounded(Math.log((count + 1) / (expected + 1))) : 0;
  }

  private static double rounded(double strength) {
    return Math.rint(strength * DECIMALS) / DECIMALS;
  }
}
