package org.setwise.multiset;

import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;

/**
 * An aggregation, ready to use. It folds measures one at a time without allocating: {@link #start},
 * {@link #add} for each, then {@link #finish}.
 */
public record Aggregator(Aggregation kind, double exponent) {
  public static final Option<Aggregation> AGGREGATION =
      Option.of("aggregation", ValueType.choice(Aggregation.class), "Combine multisets by")
          .means("How the measures of an object's multisets become one.")
          .byDefault(Aggregation.MEAN);

  /** Outside these sizes of exponent, the powers of ordinary measures lose their precision. */
  public static final Option<Double> EXPONENT =
      Option.of("exponent", ValueType.NUMBER, "Exponent")
          .mustBe("0.01 to 32 or -32 to -0.01", x -> Math.abs(x) >= 0.01 && Math.abs(x) <= 32)
          .needs(AGGREGATION.is(Aggregation.POWER_MEAN))
          .means("The power mean's exponent.")
          .byDefault(2.0);

  public Aggregator {
    exponent = EXPONENT.check(exponent, AGGREGATION.is(kind));
  }

  public Aggregator(Aggregation kind) {
    this(kind, Settings.NONE.get(EXPONENT));
  }

  /** Whether the aggregate of sums is the sum of the aggregates, as for the two plain means. */
  boolean isLinear() {
    return kind == Aggregation.MEAN || kind == Aggregation.WEIGHTED_MEAN;
  }

  /** Whether the aggregate is never below the mean of the measures. */
  boolean isAtLeastMean() {
    return kind == Aggregation.POWER_MEAN ? exponent >= 1 : kind != Aggregation.MINIMUM;
  }

  /** The state before the first measure. */
  double start() {
    return kind == Aggregation.MINIMUM ? Double.POSITIVE_INFINITY : 0;
  }

  /** The state after a measure that counts {@code weight} times; a weight of 0 leaves it out. */
  double add(double state, double weight, double measure) {
    if (isLinear()) {
      return state + weight * measure;
    }
    if (weight == 0) {
      return state;
    }
    if (kind == Aggregation.POWER_MEAN) {
      return state + weight * Math.pow(measure, exponent);
    }
    return kind == Aggregation.MINIMUM ? Math.min(state, measure) : Math.max(state, measure);
  }

  /**
   * The state after pairs of single values, of these weights. Under either type of perturbation,
   * different values measure 1/2 in each direction and equal ones 0.
   */
  double addSingleValues(double state, double different, double equal) {
    return add(add(state, different, 0.5), equal, 0);
  }

  /** The aggregate, given the sum of the weights, which must be above 0. */
  double finish(double state, double totalWeight) {
    return switch (kind) {
      case MINIMUM, MAXIMUM -> state;
      case MEAN, WEIGHTED_MEAN -> state / totalWeight;
      case POWER_MEAN -> Math.pow(state / totalWeight, 1 / exponent);
    };
  }
}
