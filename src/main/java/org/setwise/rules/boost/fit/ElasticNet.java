package org.setwise.rules.boost.fit;

import org.setwise.rules.boost.data.Premise;

/**
 * The penalties on one class's strengths in one round. A premise with gradient G and hessian H gets
 * the strength {@code -sign(G) max(|G| - l1, 0) / (H + l2)}.
 *
 * <p>l1 is a number of standard errors of G, so it grows with the noise in the labels and with the
 * number of premises that this one was picked from. l2 spreads a strength over correlated premises,
 * which keeps a model from few rows accurate. Words have no l1.
 *
 * @param discount taken off each conjunction's {@link Premise#logChoices}
 * @param minGain what a conjunction must gain to enter the model
 * @param minWordGain the same for a word; far less, as it takes many weak words to classify a text
 */
public record ElasticNet(
    double dispersion, double discount, double l2, double minGain, double minWordGain) {
  /** A conjunction's l2 at a dispersion of 1. */
  static final double L2 = 2.5;

  static final double SMALL_MODEL_L2 = 0.75;

  /** Even a class that the rules tell apart perfectly is taken to be this noisy. */
  private static final double MIN_DISPERSION = 0.03;

  /** l1 cancels this much gain for each unit of {@link Premise#logChoices}, and a minimum. */
  private static final double L1_PER_LOG_CHOICE = 0.17;

  private static final double MIN_L1_GAIN = 0.1;

  /** A word's l2 is {@code WORD_L2 / (WORD_OFFSET + its one-pass strength)^2}. */
  private static final double WORD_L2 = 0.5;

  private static final double WORD_OFFSET = 0.25;

  /** Dropout as a penalty: this share of a word's hessian joins l2, which favours rare words. */
  private static final double DROPOUT = 0.15;

  /** A rule's least gain is a constant, plus a share of its class's variance. */
  private static final double MIN_GAIN = 0.15;

  private static final double MIN_GAIN_SHARE = 2e-4;
  private static final double MIN_WORD_GAIN = 0.002;
  private static final double MIN_WORD_GAIN_SHARE = 1e-5;

  /** A penalised Newton step from a strength of 0, and by how much it lowers the penalised loss. */
  public record Fit(double strength, double gain) {}

  /**
   * The penalties for a class as it stands.
   *
   * @param dispersion see {@link SoftmaxLoss#dispersion}
   * @param variance the class's sum of hessians before any rule
   * @param conjunctions how many the class has: the more were found, the likelier the next is real
   * @param fullL2 l2 at a dispersion of 1
   */
  static ElasticNet of(double dispersion, double variance, int conjunctions, double fullL2) {
    double bounded = Math.max(MIN_DISPERSION, Math.min(1, dispersion));
    return new ElasticNet(
        bounded,
        Math.log(1.0 + conjunctions),
        fullL2 * Math.pow(bounded, 0.75),
        MIN_GAIN * bounded + MIN_GAIN_SHARE * variance,
        MIN_WORD_GAIN + MIN_WORD_GAIN_SHARE * variance);
  }

  /** Uneven row weights multiply the variance of G by their design effect. */
  public Fit ofConjunction(
      double gradient, double hessian, double logChoices, double designEffect) {
    double l1Gain = dispersion * Math.max(MIN_L1_GAIN, L1_PER_LOG_CHOICE * (logChoices - discount));
    double l1 = Math.sqrt(2 * l1Gain * hessian * designEffect);
    return newtonStep(Math.copySign(Math.max(0, Math.abs(gradient) - l1), gradient), hessian + l2);
  }

  /** A word is shrunk less the greater its one-pass strength for the class is. */
  public static Fit ofWord(double gradient, double hessian, double onePass) {
    double priorScale = WORD_OFFSET + onePass;
    return newtonStep(gradient, hessian * (1 + DROPOUT) + WORD_L2 / (priorScale * priorScale));
  }

  private static Fit newtonStep(double gradient, double hessian) {
    double strength = -gradient / hessian;
    return new Fit(strength, -strength * gradient / 2);
  }
}
