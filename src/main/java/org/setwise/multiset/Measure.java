package org.setwise.multiset;

import java.util.List;
import org.setwise.internal.Numbers;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;

/** How two objects, or two groups, are compared (equations 14 and 22). */
public record Measure(
    Perturbation perturbation, PerturbationDirection direction, Aggregator aggregator) {
  public static final Option<Perturbation> MEASURE =
      Option.of("measure", ValueType.choice(Perturbation.class), "Perturbation")
          .means(
              "What a difference is divided by: the union of two multisets (Steinhaus, a metric), "
                  + "or their sum (Bray-Curtis).")
          .byDefault(Perturbation.STEINHAUS);
  public static final Option<PerturbationDirection> DIRECTION =
      Option.of("direction", ValueType.choice(PerturbationDirection.class), "Direction")
          .means(
              "Forward measures what the first row (the query) has beyond the second, and backward "
                  + "the reverse. Both is their sum, and alone is symmetric.")
          .byDefault(PerturbationDirection.BOTH);

  /** The Steinhaus distance, averaged over the multisets. */
  public static final Measure DEFAULT = of(Settings.NONE);

  static Measure of(Settings settings) {
    return new Measure(
        settings.get(MEASURE),
        settings.get(DIRECTION),
        new Aggregator(settings.get(Aggregator.AGGREGATION), settings.get(Aggregator.EXPONENT)));
  }

  /**
   * Compares two objects.
   *
   * @param weights for the weighted mean, one for each multiset; without them all weigh the same
   */
  public <V> MutualPerturbation compare(
      Description<V> first, Description<V> second, double... weights) {
    List<Multiset<V>> common = first.intersection(second).multisets();
    List<Multiset<V>> onlyFirst = first.minus(second).multisets();
    List<Multiset<V>> onlySecond = second.minus(first).multisets();
    OptionException.check(
        weights.length == 0 || weights.length == common.size(),
        weights.length + " weights were given for " + common.size() + " multisets");
    MutualPerturbation comparison = new MutualPerturbation(this);
    for (int at = 0; at < common.size(); at++) {
      comparison.add(
          weights.length == 0 ? 1 : checkWeight(weights[at]),
          onlyFirst.get(at).size(),
          onlySecond.get(at).size(),
          common.get(at).size());
    }
    return comparison;
  }

  /** Returns a weight that the user gave, unless it is out of range or would have no effect. */
  double checkWeight(double weight) {
    OptionException.check(
        aggregator.kind() == Aggregation.WEIGHTED_MEAN,
        Message.of("weights need %s", Aggregator.AGGREGATION.is(Aggregation.WEIGHTED_MEAN)));
    OptionException.check(
        weight >= 1e-9 && weight <= 1e9,
        "a weight must be 0.000000001 to 1000000000, not " + Numbers.full(weight));
    return weight;
  }
}
