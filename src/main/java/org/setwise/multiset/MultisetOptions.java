package org.setwise.multiset;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.table.Roles;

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
  public static final Option<NumberUse> NUMBERS =
      Option.of("numbers", ValueType.choice(NumberUse.class), "Numbers are")
          .means(
              "Counts are taken as they are, and measurements are scaled to their ranges. Auto "
                  + "takes counts for tables that are mostly zeros, such as word vectors.")
          .byDefault(NumberUse.AUTO);
  public static final Option<WordUse> WORDS =
      Option.of("words", ValueType.choice(WordUse.class), "Words count by")
          .means("By tf-idf, rare words weigh most; by counts, each occurrence weighs 1.")
          .byDefault(WordUse.TF_IDF);
  public static final Option<Map<String, List<String>>> GROUPS =
      Option.of("groups", ValueType.byName("NAME", ValueType.COLUMNS), "Groups of numbers")
          .or("multiset")
          .means("Makes some columns of counts a multiset of their own.")
          .byDefault(Map.of());
  public static final Option<Map<String, Double>> WEIGHTS =
      Option.of("weights", ValueType.byName("NAME", ValueType.NUMBER), "Weights")
          .or("weight")
          .needs(Aggregator.AGGREGATION.is(Aggregation.WEIGHTED_MEAN))
          .means("The weight of a column or a group; the others weigh 1.")
          .byDefault(Map.of());

  /** The Steinhaus distance with the mean, on the usual multisets. */
  public static final MultisetOptions DEFAULT = of(Settings.NONE);

  public MultisetOptions {
    weights.values().forEach(measure::checkWeight);
    counts = List.copyOf(counts);
    groups = Collections.unmodifiableMap(new LinkedHashMap<>(groups));
    weights = Collections.unmodifiableMap(new LinkedHashMap<>(weights));
  }

  public static MultisetOptions of(Settings settings) {
    Measure measure = Measure.of(settings);
    NumberUse numbers = settings.get(NUMBERS);
    List<String> counts = numbers == NumberUse.AUTO ? settings.get(Roles.COUNTS) : List.of();
    return new MultisetOptions(
        measure, numbers, settings.get(WORDS), counts, settings.get(GROUPS), settings.get(WEIGHTS));
  }

  public MultisetOptions withMeasure(Measure newMeasure) {
    return new MultisetOptions(newMeasure, numbers, words, counts, groups, weights);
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

  public MultisetOptions withPerturbation(Perturbation perturbation) {
    return withMeasure(new Measure(perturbation, measure.direction(), measure.aggregator()));
  }
}
