package org.setwise.multiset;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a table's rows become objects, and how those are compared.
 *
 * <p>Each nominal column is a multiset of one value, and each text column the multiset of its
 * words. The numeric columns in no group are one group, called "numbers", unless all of them are
 * named {@code group=value}: then they are grouped by those names. A group's counts are one
 * multiset, and each of its measurements is one.
 *
 * @param counts numeric columns that are counts whatever they hold; names of other columns are
 *     passed over. They are the group "numbers", and the rest are "other numbers"
 * @param groups by name, the numeric columns that are to be a group of their own
 * @param weights for the weighted mean, by the name of a group or of a column; other multisets
 *     weigh 1. A group's weight goes to each of its measurements, and a weight on a numeric column
 *     makes its group measurements
 */
public record MultisetOptions(
    Measure measure,
    NumberUse numbers,
    WordUse words,
    List<String> counts,
    Map<String, List<String>> groups,
    Map<String, Double> weights) {
  /** The Steinhaus distance with the mean, on the usual multisets. */
  public static final MultisetOptions DEFAULT =
      new MultisetOptions(Measure.DEFAULT, NumberUse.AUTO, Map.of(), Map.of());

  public MultisetOptions {
    weights.values().forEach(measure::checkWeight);
    counts = List.copyOf(counts);
    groups = Collections.unmodifiableMap(new LinkedHashMap<>(groups));
    weights = Collections.unmodifiableMap(new LinkedHashMap<>(weights));
  }

  /** With words by tf-idf, and no column named as counts. */
  public MultisetOptions(
      Measure measure,
      NumberUse numbers,
      Map<String, List<String>> groups,
      Map<String, Double> weights) {
    this(measure, numbers, WordUse.TF_IDF, List.of(), groups, weights);
  }

  public MultisetOptions withMeasure(Measure newMeasure) {
    return new MultisetOptions(newMeasure, numbers, words, counts, groups, weights);
  }

  public MultisetOptions withPerturbation(Perturbation perturbation) {
    return withMeasure(new Measure(perturbation, measure.direction(), measure.aggregator()));
  }

  public MultisetOptions withNumbers(NumberUse newNumbers) {
    return new MultisetOptions(measure, newNumbers, words, counts, groups, weights);
  }

  public MultisetOptions withWords(WordUse newWords) {
    return new MultisetOptions(measure, numbers, newWords, counts, groups, weights);
  }

  public MultisetOptions withCounts(List<String> newCounts) {
    return new MultisetOptions(measure, numbers, words, newCounts, groups, weights);
  }

  public MultisetOptions withGroups(Map<String, List<String>> newGroups) {
    return new MultisetOptions(measure, numbers, words, counts, newGroups, weights);
  }

  public MultisetOptions withWeights(Map<String, Double> newWeights) {
    return new MultisetOptions(measure, numbers, words, counts, groups, newWeights);
  }
}
