package org.setwise.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ObjectOptions;
import org.setwise.multiset.Aggregation;
import org.setwise.multiset.Aggregator;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.Perturbation;
import org.setwise.multiset.PerturbationDirection;
import org.setwise.multiset.WordUse;
import org.setwise.options.OptionException;
import picocli.CommandLine.Option;

/** The options that say how rows become multisets, and how those are compared. */
final class MultisetFlags {
  static final String WORDS_HELP =
      "tf-idf (the default; rare words weigh most) or counts (as they occur).";

  @Option(
      names = "--group-by",
      order = 100,
      paramLabel = "COLUMN",
      description = "Join the rows that share this column's value into one object.")
  private @Nullable String groupBy;

  @Option(
      names = "--pool",
      order = 101,
      paramLabel = "NAME=COLUMNS",
      description = "Count the values of these columns, which share a scale, in one multiset.")
  private List<String> pools = new ArrayList<>();

  @Option(
      names = "--explain",
      order = 102,
      description = "List the values that make up each perturbation.")
  private boolean explain;

  @Option(
      names = "--measure",
      order = 103,
      paramLabel = "NAME",
      description = "steinhaus (the default; type 2) or bray-curtis (type 1).")
  private Perturbation perturbation = Measure.DEFAULT.perturbation();

  @Option(
      names = "--direction",
      order = 104,
      paramLabel = "NAME",
      description = "The distance is both (the default), forward or backward.")
  private PerturbationDirection direction = Measure.DEFAULT.direction();

  @Option(
      names = "--aggregation",
      order = 105,
      paramLabel = "NAME",
      description =
          "Over an object's multisets: mean (the default), weighted-mean, power-mean, minimum or"
              + " maximum.")
  private Aggregation aggregation = Measure.DEFAULT.aggregator().kind();

  @Option(
      names = "--exponent",
      order = 106,
      paramLabel = "X",
      description = "The power mean's exponent (default: 2).")
  private double exponent = Aggregator.DEFAULT_EXPONENT;

  @Option(
      names = "--weight",
      order = 107,
      paramLabel = "NAME=X",
      description = "The weight of a column or multiset in the weighted mean (default: 1).")
  private Map<String, Double> weights = new LinkedHashMap<>();

  @Option(
      names = "--multiset",
      order = 108,
      paramLabel = "NAME=COLUMNS",
      description = "Make these columns of counts a multiset of their own.")
  private List<String> groups = new ArrayList<>();

  @Option(
      names = "--numbers",
      order = 109,
      paramLabel = "USE",
      description = "auto (the default), counts (as they are) or measurements (scaled to ranges).")
  private NumberUse numbers = MultisetOptions.DEFAULT.numbers();

  @Option(names = "--words", order = 110, paramLabel = "USE", description = WORDS_HELP)
  private WordUse words = MultisetOptions.DEFAULT.words();

  ObjectOptions options(DataOptions data) {
    OptionException.check(
        exponent == Aggregator.DEFAULT_EXPONENT || aggregation == Aggregation.POWER_MEAN,
        "--exponent needs --aggregation power-mean");
    List<String> counts = numbers == NumberUse.AUTO ? data.counts() : List.of();
    Measure measure = new Measure(perturbation, direction, new Aggregator(aggregation, exponent));
    return new ObjectOptions(
        new MultisetOptions(measure, numbers, words, counts, lists(groups), weights),
        groupBy,
        lists(pools),
        explain);
  }

  /** Reads NAME=COLUMN,COLUMN items. A name that is given again gains more columns. */
  private static Map<String, List<String>> lists(List<String> items) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (String item : items) {
      int mark = item.indexOf('=');
      OptionException.check(mark > 0, "'" + item + "' is not of the form NAME=COLUMN,COLUMN");
      lists
          .computeIfAbsent(item.substring(0, mark).strip(), name -> new ArrayList<>())
          .addAll(List.of(item.substring(mark + 1).strip().split("\\s*,\\s*", -1)));
    }
    return lists;
  }
}
