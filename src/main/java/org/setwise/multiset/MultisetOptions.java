package org.setwise.multiset;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a table's rows become objects, and how those are compared.
 *
 * <p>Each nominal column is a multiset of one value, and each text column the multiset of its
 * words. The numeric columns in no group are one multiset, called "numbers", unless all of them are
 * named {@code group=value}: then they are grouped by those names.
 *
 * @param groups by name, the numeric columns that are to be a multiset of their own
 * @param weights for the weighted mean, by the name of a group or of a nominal or text column;
 *     other multisets weigh 1
 */
public record MultisetOptions(
    Measure measure,
    NumberUse numbers,
    Map<String, List<String>> groups,
    Map<String, Double> weights) {
  /** The Steinhaus distance with the mean, on the usual multisets. */
  public static final MultisetOptions DEFAULT =
      new MultisetOptions(Measure.DEFAULT, NumberUse.AUTO, Map.of(), Map.of());

  public MultisetOptions {
    weights.values().forEach(measure::checkWeight);
    groups = Collections.unmodifiableMap(new LinkedHashMap<>(groups));
    weights = Collections.unmodifiableMap(new LinkedHashMap<>(weights));
  }

  public MultisetOptions withMeasure(Measure newMeasure) {
    return new MultisetOptions(newMeasure, numbers, groups, weights);
  }

  public MultisetOptions withPerturbation(Perturbation perturbation) {
    return withMeasure(new Measure(perturbation, measure.direction(), measure.aggregator()));
  }

  public MultisetOptions withNumbers(NumberUse newNumbers) {
    return new MultisetOptions(measure, newNumbers, groups, weights);
  }

  public MultisetOptions withGroups(Map<String, List<String>> newGroups) {
    return new MultisetOptions(measure, numbers, newGroups, weights);
  }
}
