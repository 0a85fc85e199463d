package org.setwise.multiset;

/**
 * How much two objects perturb each other. Each direction is aggregated over their multisets, and
 * only then are the two added. With nothing to compare, every measure is 1.
 */
public final class MutualPerturbation {
  /**
   * With measurements, results are rounded to this many parts of 1. Rows that are equally near then
   * tie in any units, although 0.3 - 0.2 is not 0.2 - 0.1 in binary.
   */
  static final double RESOLUTION = 1e12;

  final Measure measure;
  private double forward;
  private double backward;
  private double both;
  private double weight;
  private boolean rounded;

  MutualPerturbation(Measure measure) {
    this.measure = measure;
    this.forward = measure.aggregator().start();
    this.backward = forward;
  }

  /** Has the results rounded to the {@link #RESOLUTION}. */
  void round() {
    rounded = true;
  }

  /** Takes in one pair of multisets: the sizes of their two differences and their intersection. */
  void add(double pairWeight, double onlyFirst, double onlySecond, double common) {
    Aggregator aggregator = measure.aggregator();
    double denominator = measure.perturbation().denominator(onlyFirst, onlySecond, common);
    forward = aggregator.add(forward, pairWeight, onlyFirst / denominator);
    backward = aggregator.add(backward, pairWeight, onlySecond / denominator);
    // One division, so that equal fractions of whole counts give equal doubles, and ties stay ties.
    both += pairWeight * ((onlyFirst + onlySecond) / denominator);
    weight += pairWeight;
  }

  /** Takes in pairs of single values: the weight of those that differ, and of those that do not. */
  void addSingleValues(double different, double equal) {
    Aggregator aggregator = measure.aggregator();
    forward = aggregator.addSingleValues(forward, different, equal);
    backward = aggregator.addSingleValues(backward, different, equal);
    both += different;
    weight += different + equal;
  }

  /** For a plain mean, takes in pairs that measure the same both ways, by their weighted sum. */
  void addSymmetric(double sum, double pairsWeight) {
    forward += sum;
    backward += sum;
    both += 2 * sum;
    weight += pairsWeight;
  }

  /** How much the first object perturbs the second, from 0 to 1. */
  public double forward() {
    return weight == 0 ? 1 : result(measure.aggregator().finish(forward, weight));
  }

  /** How much the second object perturbs the first, from 0 to 1. */
  public double backward() {
    return weight == 0 ? 1 : result(measure.aggregator().finish(backward, weight));
  }

  /** The distance in the measure's direction. */
  public double distance() {
    return measure.direction() == PerturbationDirection.BOTH
        ? sum()
        : measure.direction().of(forward(), backward());
  }

  /** One less both perturbations (equation 18). Only the plain means keep it within 0 to 1. */
  public double similarity() {
    return 1 - sum();
  }

  private double sum() {
    if (weight == 0) {
      return 1;
    }
    return result(
        measure.aggregator().isLinear() || weight == 1 ? both / weight : forward() + backward());
  }

  private double result(double exact) {
    return rounded ? Math.rint(exact * RESOLUTION) / RESOLUTION : exact;
  }
}
