package org.setwise.rules.scoring;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.setwise.rules.Condition;
import org.setwise.rules.Condition.Test;
import org.setwise.table.Field;

/**
 * Sorts one column's cells into the few bins that a model's conditions tell apart: missing, then
 * the intervals between thresholds, or the labels and last any other label. A text is missing or
 * known.
 */
final class ColumnBins {
  static final int MISSING = 0;

  final int feature;
  private final double[] thresholds;
  private final Map<String, Integer> binOfLabel = new HashMap<>();
  private final int labels;

  /** The bins of a column that has this number among the index's features. */
  ColumnBins(int feature, Field field, List<Condition> conditions) {
    this.feature = feature;
    this.thresholds =
        conditions.stream()
            .filter(each -> each.test() == Test.ABOVE || each.test() == Test.AT_MOST)
            .mapToDouble(Condition::threshold)
            .sorted()
            .distinct()
            .toArray();
    this.labels = field.labels().size();
    for (int code = 0; code < labels; code++) {
      binOfLabel.put(field.labels().get(code), code + 1);
    }
  }

  int count() {
    return Math.max(labels, thresholds.length) + 2;
  }

  /** The bin of a cell's number. */
  int of(double number) {
    if (Double.isNaN(number)) {
      return MISSING;
    }
    if (labels > 0) {
      return 1 + (number >= 0 && number < labels ? (int) number : labels);
    }
    return 1 + Thresholds.below(thresholds, number);
  }

  /** A condition on this column's cell as a test of its bin. */
  BinCondition compile(Condition condition) {
    int last = count() - 1;
    boolean orMissing = condition.orMissing();
    return switch (condition.test()) {
      case ABOVE -> BinCondition.range(feature, binAtMost(condition) + 1, last, orMissing);
      case AT_MOST -> BinCondition.range(feature, 1, binAtMost(condition), orMissing);
      case EQUALS -> BinCondition.among(feature, labelBins(condition), true, orMissing);
      case DIFFERS -> BinCondition.among(feature, labelBins(condition), false, orMissing);
      case MISSING -> BinCondition.range(feature, 1, 0, true);
      case KNOWN -> BinCondition.range(feature, 1, last, false);
      case HAS, LACKS -> throw new IllegalArgumentException("words are not cells: " + condition);
    };
  }

  private int binAtMost(Condition condition) {
    return 1 + Thresholds.below(thresholds, condition.threshold());
  }

  private int[] labelBins(Condition condition) {
    Stream<Integer> bins = condition.values().stream().map(binOfLabel::get);
    return bins.filter(Objects::nonNull).mapToInt(bin -> bin).sorted().distinct().toArray();
  }
}
