package org.setwise.rough;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.OptionException;
import org.setwise.run.InputException;
import org.setwise.table.NominalColumn;

/**
 * What the user says about one column. Null, or an empty list, leaves the default.
 *
 * @param lambda the similarity that two values must reach, in place of the table's
 * @param range for numbers, what differences are divided by; by default the observed range, without
 *     stray values
 * @param order for categories, all their values from least to most, which makes them ordered
 * @param similar for categories, the pairs that are alike; all others then have similarity 0
 * @param better which values are better; by default more for numbers and ordered values
 */
public record ColumnSettings(
    @Nullable Double lambda,
    @Nullable Double range,
    List<String> order,
    List<SimilarPair> similar,
    @Nullable Direction better) {
  /** Nothing said. */
  public static final ColumnSettings DEFAULT =
      new ColumnSettings(null, null, List.of(), List.of(), null);

  /** Two values of a column and their similarity, from 0 to 1. */
  public record SimilarPair(String first, String second, double similarity) {
    public SimilarPair {
      requireShare(similarity, "a similarity");
    }
  }

  public ColumnSettings {
    if (lambda != null) {
      requireShare(lambda, "lambda");
    }
    OptionException.check(
        range == null || (range >= 0 && Double.isFinite(range)),
        "a range must be a number from 0 up, not " + range);
    OptionException.check(
        Set.copyOf(order).size() == order.size(), "an order must name each value only once");
    order = List.copyOf(order);
    similar = List.copyOf(similar);
  }

  public ColumnSettings withLambda(double value) {
    return new ColumnSettings(value, range, order, similar, better);
  }

  public ColumnSettings withRange(double value) {
    return new ColumnSettings(lambda, value, order, similar, better);
  }

  public ColumnSettings withOrder(List<String> values) {
    return new ColumnSettings(lambda, range, values, similar, better);
  }

  public ColumnSettings withSimilar(List<SimilarPair> pairs) {
    return new ColumnSettings(lambda, range, order, pairs, better);
  }

  public ColumnSettings withBetter(Direction direction) {
    return new ColumnSettings(lambda, range, order, similar, direction);
  }

  /** A column coded by the order, if there is one. It must hold every value that occurs. */
  public NominalColumn inOrder(NominalColumn column) {
    if (order.isEmpty()) {
      return column;
    }
    List<String> spelled =
        order.stream()
            .map(
                typed -> {
                  int label = Names.indexOf(column.labels(), typed);
                  return label < 0 ? typed : column.labels().get(label);
                })
            .toList();
    if (spelled.stream().distinct().count() < order.size()) {
      throw new InputException("the order names a value twice");
    }
    NominalColumn coded = column.recoded(spelled);
    for (int row = 0; row < coded.size(); row++) {
      if (coded.code(row) >= order.size()) {
        throw new InputException(
            "the order lacks '" + coded.text(row) + "', the value of row " + (row + 1));
      }
    }
    return coded;
  }

  /** These settings, with the earlier ones wherever these say nothing. */
  ColumnSettings over(ColumnSettings earlier) {
    return new ColumnSettings(
        lambda == null ? earlier.lambda : lambda,
        range == null ? earlier.range : range,
        order.isEmpty() ? earlier.order : order,
        similar.isEmpty() ? earlier.similar : similar,
        better == null ? earlier.better : better);
  }

  static void requireShare(double value, String what) {
    OptionException.check(value >= 0 && value <= 1, what + " must be from 0 to 1, not " + value);
  }
}
