package org.setwise.rules;

import java.util.List;
import java.util.stream.Stream;
import org.setwise.table.Column;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** The slow, obvious twin of the rule index: every condition of every rule, by its definition. */
final class SlowRules {
  private SlowRules() {}

  static boolean holds(Rule rule, Table table, int row) {
    return rule.conditions().stream().allMatch(each -> holds(each, table, row));
  }

  static double[] scores(RuleModel model, Table table, int row) {
    List<Rule> fired = model.rules().stream().filter(rule -> holds(rule, table, row)).toList();
    Scoring scoring = model.scoring();
    long length =
        scoring.columns().stream().mapToLong(name -> length(table.column(name), row)).sum();
    double factor =
        switch (scoring.kind()) {
          case SUM, MAXIMUM -> 1;
          case SUM_BY_COUNT -> Math.min(1, Math.sqrt(scoring.typical() / fired.size()));
          case SUM_BY_LENGTH ->
              Math.sqrt(
                  (scoring.typical() + scoring.offset())
                      / (Math.max(1, length) + scoring.offset()));
        };
    boolean byMaximum = scoring.kind() == Scoring.Kind.MAXIMUM;
    double[] scores = new double[model.classes().size()];
    for (int at = 0; at < scores.length; at++) {
      scores[at] = byMaximum ? 0 : model.outcomes().get(at).base();
      for (Rule rule : fired) {
        double strength = rule.strength(at) * (rule.isScaled() ? factor : 1);
        scores[at] = byMaximum ? Math.max(scores[at], strength) : scores[at] + strength;
      }
    }
    return scores;
  }

  private static long length(Column column, int row) {
    String cell = column.text(row);
    if (cell == null) {
      return 0;
    }
    if (column instanceof TextColumn) {
      return Stream.of(cell.split(" ")).filter(word -> !word.isEmpty()).distinct().count();
    }
    return cell.equals("0") ? 0 : 1;
  }

  private static boolean holds(Condition condition, Table table, int row) {
    Column column = table.column(condition.column());
    String cell = column.text(row);
    List<String> values = condition.values();
    double number = column instanceof NumericColumn numeric ? numeric.value(row) : Double.NaN;
    return switch (condition.test()) {
      case HAS -> cell != null && (" " + cell + " ").contains(" " + values.get(0) + " ");
      case LACKS -> cell == null || !(" " + cell + " ").contains(" " + values.get(0) + " ");
      case EQUALS -> cell == null ? condition.orMissing() : values.contains(cell);
      case DIFFERS -> cell == null ? condition.orMissing() : !values.contains(cell);
      case ABOVE -> cell == null ? condition.orMissing() : number > condition.threshold();
      case AT_MOST -> cell == null ? condition.orMissing() : number <= condition.threshold();
      case MISSING -> cell == null;
      case KNOWN -> cell != null;
    };
  }
}
