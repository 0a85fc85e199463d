package org.setwise.rules.boost;

/**
 * The elastic net that holds strengths back, for one turn of one class. With a premise's pull G and
 * curvature H its strength is {@code sign(G) max(|G| - threshold, 0) / (H + ridge)}.
 *
 * <p>The threshold is a number of standard errors of G, so it grows with the noise in the labels
 * and with the number of premises that this one was picked from. The ridge spreads a strength over
 * premises that say the same, which is what keeps a model from few rows accurate.
 */
final class Penalty {
  /** The ridge on a conjunction's strength when the labels are as noisy as can be. */
  static final double RIDGE = 2.5;

  static final double SMALL_MODEL_RIDGE = 0.75;

  /** Even a class that the rules tell apart perfectly is taken to be this noisy. */
  private static final double LEAST_DISPERSION = 0.03;

  /** The share of its multiple-testing cost that a conjunction pays, and the least price. */
  private static final double COST_SHARE = 0.17;

  private static final double LEAST_PRICE = 0.1;

  /** A word's ridge, at a one-pass strength of 0, is this over {@code LEAST_TRUST} squared. */
  private static final double WORD_RIDGE = 0.5;

  private static final double LEAST_TRUST = 0.25;

  /** Words are fitted as if some were dropped from each row, which favours rare ones. */
  private static final double DROPOUT = 0.15;

  /** A rule must gain this much on noisy labels, and this share of its class's variance on top. */
  private static final double LEAST_GAIN = 0.15;

  private static final double LEAST_SHARE = 2e-4;
  private static final double LEAST_WORD_GAIN = 0.002;
  private static final double LEAST_WORD_SHARE = 1e-5;

  /** A penalised strength, and by how much it lowers the penalised loss. */
  record Fit(double strength, double gain) {}

  private final double dispersion;
  private final double discount;
  private final double ridge;
  private final double leastGain;
  private final double leastWordGain;

  /**
   * The penalty for a class as it stands.
   *
   * @param dispersion see {@link Loss#dispersion}
   * @param variance the class's curvature before any rule
   * @param conjunctions how many the class has: the more were found, the likelier the next is real
   * @param fullRidge the ridge at a dispersion of 1
   */
  Penalty(double dispersion, double variance, int conjunctions, double fullRidge) {
    this.dispersion = Math.max(LEAST_DISPERSION, Math.min(1, dispersion));
    this.discount = Math.log(1.0 + conjunctions);
    this.ridge = fullRidge * Math.pow(this.dispersion, 0.75);
    this.leastGain = LEAST_GAIN * this.dispersion + LEAST_SHARE * variance;
    this.leastWordGain = LEAST_WORD_GAIN + LEAST_WORD_SHARE * variance;
  }

  double dispersion() {
    return dispersion;
  }

  /** The ridge on a conjunction's strength. */
  double ridge() {
    return ridge;
  }

  /** The gain that makes a conjunction worth a line of the model. */
  double leastGain() {
    return leastGain;
  }

  /** The same for a word, of which it takes many weak ones to classify a text. */
  double leastWordGain() {
    return leastWordGain;
  }

  /** Uneven row weights multiply the variance of G by their design effect. */
  Fit ofConjunction(double pull, double curvature, double cost, double designEffect) {
    double price = dispersion * Math.max(LEAST_PRICE, COST_SHARE * (cost - discount));
    double excess = Math.max(0, Math.abs(pull) - Math.sqrt(2 * price * curvature * designEffect));
    return fit(Math.copySign(excess, pull), curvature + ridge);
  }

  /** A word is held back less the greater its one-pass strength for the class is. */
  static Fit ofWord(double pull, double curvature, double onePass) {
    double trust = LEAST_TRUST + onePass;
    return fit(pull, curvature * (1 + DROPOUT) + WORD_RIDGE / (trust * trust));
  }

  private static Fit fit(double pull, double stiffness) {
    double strength = pull / stiffness;
    return new Fit(strength, strength * pull / 2);
  }
}
