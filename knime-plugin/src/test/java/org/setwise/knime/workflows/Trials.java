package org.setwise.knime.workflows;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.setwise.analysis.SearchOptions;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.Pool;
import org.setwise.options.Option;
import org.setwise.rough.ColumnSettings;

/**
 * Values to put in an option's widget, each with the text of the value that the engine must get.
 */
final class Trials {
  private static final String COLUMN = "income";
  private static final Map<String, Object> TWO_COLUMNS =
      Map.of("name", "money", "columns", List.of("income", "debt"));

  /** For widgets that are not of their option's own type, such as a list of entries. */
  private static final Map<Option<?>, Map<Object, String>> SPECIAL =
      Map.of(
          ColumnSettings.LAMBDA, ofColumn("lambda", 0.5, "0.5"),
          ColumnSettings.RANGE, ofColumn("range", 0.5, "0.5"),
          ColumnSettings.ORDER, ofColumn("order", "low, high", "low,high"),
          ColumnSettings.SIMILAR, ofColumn("similar", "a, b, 0.5; c, d, 0.8", "a,b,0.5;c,d,0.8"),
          ColumnSettings.BETTER, ofColumn("better", "LESS", "less"),
          MultisetOptions.GROUPS, Map.of(List.of(TWO_COLUMNS), "money=income,debt"),
          Pool.POOLS, Map.of(List.of(TWO_COLUMNS), "money=income,debt"),
          MultisetOptions.WEIGHTS,
              Map.of(List.of(Map.of("name", COLUMN, "weight", 0.5)), "income=0.5"),
          SearchOptions.EXPAND, Map.of(true, "su", false, "none"));

  private Trials() {}

  /** Every choice of an option that has choices; otherwise a value that is not the default. */
  static Map<Object, String> of(Option<?> option, Widget widget) {
    if (SPECIAL.containsKey(option)) {
      return SPECIAL.get(option);
    }
    List<String> choices = option.type().choices();
    if (!widget.constants().isEmpty()) {
      return widget.constants().stream().collect(toMap(name -> name, name -> meant(name, option)));
    }
    if (widget.type().equals("array")) {
      return (choices.isEmpty() ? List.of(COLUMN) : choices)
          .stream().collect(toMap(word -> List.of(word), word -> word));
    }
    if (!choices.isEmpty()) {
      return choices.stream().collect(toMap(Trials::constant, word -> word));
    }
    Object value = another(option);
    return Map.of(value, value.toString());
  }

  /** The name of the constant for a choice's word. */
  static String constant(String word) {
    return word.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  /** A constant stands for the choices that its name holds, or for the flag of its name. */
  private static String meant(String constant, Option<?> option) {
    if (option.type().javaType() == Boolean.class) {
      return Boolean.toString(constant.equals(constant(option.name())));
    }
    return Stream.of(constant.split("_OR_", -1))
        .flatMap(
            part -> option.type().choices().stream().filter(word -> constant(word).equals(part)))
        .collect(joining(","));
  }

  private static Object another(Option<?> option) {
    Object usual = option.fallback();
    Class<?> type = option.type().javaType();
    if (type == Boolean.class) {
      return !Boolean.TRUE.equals(usual);
    }
    if (type == Double.class) {
      return usual instanceof Double number && number != 0 ? number / 4 : 0.25;
    }
    if (type == Integer.class || type == Long.class) {
      return usual instanceof Number number ? number.longValue() + 1 : 2;
    }
    return COLUMN;
  }

  private static Map<Object, String> ofColumn(String field, Object value, String text) {
    return Map.of(List.of(Map.of("column", COLUMN, field, value)), COLUMN + "=" + text);
  }
}
