package org.setwise.rules.scoring;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.setwise.rules.Condition;
import org.setwise.rules.Condition.Test;
import org.setwise.table.Field;

/**
 * Sorts one column's cells into the few slots that a model's conditions tell apart: missing, then
 * the gaps between thresholds, or the labels and last any other label. A text is missing or known.
 */
public final class Slots {
  static final int MISSING = 0;

  /** Up to this many thresholds are counted without branches, which beats searching them. */
  private static final int SCANNED = 16;

  private final int feature;
  private final double[] thresholds;
  private final Map<String, Integer> slotOfLabel = new HashMap<>();
  private final int labels;

  /** The slots of a column that has this number among the index's features. */
  Slots(int feature, Field field, List<Condition> conditions) {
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
      slotOfLabel.put(field.labels().get(code), code + 1);
    }
  }

  int feature() {
    return feature;
  }

  int count() {
    return Math.max(labels, thresholds.length) + 2;
  }

  /** The slot of a cell's number. */
  int of(double number) {
    if (Double.isNaN(number)) {
      return MISSING;
    }
    if (labels > 0) {
      return 1 + (number >= 0 && number < labels ? (int) number : labels);
    }
    return 1 + below(thresholds, number);
  }

  /** How many of the ascending thresholds the number is above. */
  public static int below(double[] thresholds, double number) {
    if (thresholds.length > SCANNED) {
      int at = Arrays.binarySearch(thresholds, number + 0.0);
      return at < 0 ? -at - 1 : at;
    }
    int count = 0;
    for (double threshold : thresholds) {
      // The sign bit of the difference; thresholds are finite and never -0.
      count += (int) (Double.doubleToRawLongBits(threshold - number) >>> 63);
    }
    return count;
  }

  /** A condition on this column's cell as a test of its slot. */
  SlotTest check(Condition condition) {
    int last = count() - 1;
    boolean orMissing = condition.orMissing();
    return switch (condition.test()) {
      case ABOVE -> SlotTest.range(feature, gapBelow(condition) + 1, last, orMissing);
      case AT_MOST -> SlotTest.range(feature, 1, gapBelow(condition), orMissing);
      case EQUALS -> SlotTest.among(feature, labelSlots(condition), true, orMissing);
      case DIFFERS -> SlotTest.among(feature, labelSlots(condition), false, orMissing);
      case MISSING -> SlotTest.range(feature, 1, 0, true);
      case KNOWN -> SlotTest.range(feature, 1, last, false);
      case HAS, LACKS -> throw new IllegalArgumentException("words are not cells: " + condition);
    };
  }

  private int gapBelow(Condition condition) {
    return 1 + below(thresholds, condition.threshold());
  }

  private int[] labelSlots(Condition condition) {
    return condition.values().stream()
        .filter(slotOfLabel::containsKey)
        .mapToInt(label -> slotOfLabel.getOrDefault(label, MISSING))
        .sorted()
        .distinct()
        .toArray();
  }
}
