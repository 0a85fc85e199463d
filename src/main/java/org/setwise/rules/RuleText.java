package org.setwise.rules;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.setwise.internal.Numbers;
import org.setwise.rules.Condition.Test;

/** Conditions in words. A name that could be misread as part of the rule is put in quotes. */
final class RuleText {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_./%$#-]+");

  private RuleText() {}

  /** Sorted conditions joined by AND; two bounds on one column read as an interval. */
  static String of(List<Condition> conditions) {
    StringJoiner text = new StringJoiner(" AND ");
    int at = 0;
    while (at < conditions.size()) {
      Condition condition = conditions.get(at++);
      String test;
      if (at < conditions.size() && isInterval(condition, conditions.get(at))) {
        test = condition.values().get(0) + " < " + test(conditions.get(at++));
      } else {
        test = test(condition);
      }
      text.add(condition.orMissing() ? "(" + test + " or missing)" : test);
    }
    return text.toString();
  }

  static String name(String name) {
    return PLAIN.matcher(name).matches() ? name : quoted(name);
  }

  /** A strength for people, always with its sign. */
  static String signed(double strength) {
    return (strength < 0 ? "-" : "+") + Numbers.fixed(Math.abs(strength), 3);
  }

  private static boolean isInterval(Condition lower, Condition upper) {
    return lower.test() == Test.ABOVE
        && upper.test() == Test.AT_MOST
        && lower.column().equals(upper.column())
        && lower.orMissing() == upper.orMissing();
  }

  private static String test(Condition condition) {
    List<String> values = condition.values();
    return name(condition.column())
        + switch (condition.test()) {
          case HAS -> " has " + quoted(values.get(0));
          case LACKS -> " lacks " + quoted(values.get(0));
          case EQUALS -> values.size() == 1 ? " = " + name(values.get(0)) : " in " + set(values);
          case DIFFERS ->
              values.size() == 1 ? " != " + name(values.get(0)) : " not in " + set(values);
          case ABOVE -> " > " + values.get(0);
          case AT_MOST -> " <= " + values.get(0);
          case MISSING -> " is missing";
          case KNOWN -> " is known";
        };
  }

  private static String set(List<String> labels) {
    return labels.stream().map(RuleText::name).collect(Collectors.joining(", ", "{", "}"));
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
