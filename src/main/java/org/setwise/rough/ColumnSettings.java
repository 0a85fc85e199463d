package org.setwise.rough;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.ValueType;
import org.setwise.run.InputException;
import org.setwise.table.NominalColumn;

/** What the user says about one column. Null, or an empty list, leaves the default. */
public record ColumnSettings(
    @Nullable Double lambda,
    @Nullable Double range,
    List<String> order,
    List<SimilarPair> similar,
    @Nullable Direction better) {
  public static final Option<Map<String, Double>> LAMBDA =
      Option.of("column-lambda", ValueType.byName("COLUMN", ValueType.NUMBER), "Own lambda")
          .means("The similarity that one column's values must reach.")
          .byDefault(Map.of());
  public static final Option<Map<String, Double>> RANGE =
      Option.of("range", ValueType.byName("COLUMN", ValueType.NUMBER), "Range")
          .means(
              "What a column's differences are divided by, in place of its observed range without "
                  + "stray values.")
          .byDefault(Map.of());
  public static final Option<Map<String, List<String>>> ORDER =
      Option.of("order", ValueType.byName("COLUMN", ValueType.list(ValueType.NAME)), "Order")
          .means("All the categories of an ordered column, least first.")
          .byDefault(Map.of());
  public static final Option<Map<String, List<SimilarPair>>> SIMILAR =
      Option.of("similar", ValueType.byName("COLUMN", SimilarPair.LIST), "Similar categories")
          .means("Two categories that are alike, with their similarity S if it is below 1.")
          .byDefault(Map.of());
  public static final Option<Map<String, Direction>> BETTER =
      Option.of(
              "better",
              ValueType.byName("COLUMN", ValueType.choice(Direction.class))
                  .after(text -> text.contains("=") ? text : text + "=more"),
              "Better is")
          .means(
              "Which of a column's values make a row the better one; a column's name alone means "
                  + "more.")
          .byDefault(Map.of());

  /** Nothing said. */
  public static final ColumnSettings DEFAULT =
      new ColumnSettings(null, null, List.of(), List.of(), null);

  /** Two values of a column and their similarity, from 0 to 1. */
  public record SimilarPair(String first, String second, double similarity) {
    /** Pairs are typed one at a time: "red, pink" or "red, orange, 0.8". */
    public static final ValueType<List<SimilarPair>> LIST =
        ValueType.several(
            "A,B[,S]",
            SimilarPair::parse,
            pair -> pair.first + "," + pair.second + "," + pair.similarity);

    public SimilarPair {
      requireShare(similarity, "a similarity");
    }

    private static SimilarPair parse(String text) {
      List<String> parts = ValueType.COLUMNS.reader().apply(text);
      OptionException.check(
          (parts.size() == 2 || parts.size() == 3) && !parts.contains(""),
          "'" + text + "' should be FIRST,SECOND or FIRST,SECOND,SIMILARITY");
      return new SimilarPair(
          parts.get(0),
          parts.get(1),
          parts.size() == 2 ? 1 : ValueType.NUMBER.reader().apply(parts.get(2)));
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
    OptionException.check(!order.contains(""), "an order has an empty value");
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
    List<String> spelled = new ArrayList<>();
    for (String typed : order) {
      int label = Names.indexOf(column.labels(), typed);
      spelled.add(label < 0 ? typed : column.labels().get(label));
    }
    if (Names.repeated(spelled).isPresent()) {
      throw new InputException("the order names a value twice");
    }
    NominalColumn coded = column.recoded(spelled);
    int row = IntArrays.firstWhere(coded.size(), at -> coded.code(at) >= order.size());
    if (row >= 0) {
      throw InputException.of(
          "the order lacks '%s', the value of row %s",
          coded.labels().get(coded.code(row)), row + 1);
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

  private static void requireShare(double value, String what) {
    OptionException.check(value >= 0 && value <= 1, what + " must be from 0 to 1, not " + value);
  }
}
