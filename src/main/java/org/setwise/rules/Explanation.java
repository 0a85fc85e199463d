package org.setwise.rules;

import java.util.List;
import java.util.StringJoiner;
import org.setwise.table.Numbers;

/**
 * Why a row scores what it does for one class. The base and the contributions add up to the score
 * exactly, in any order. Under {@link Scoring.Kind#MAXIMUM} the base is 0 and the score is the
 * greatest contribution.
 *
 * @param label the class
 * @param contributions the rules that hold and have a strength for the class, largest effect first
 */
public record Explanation(
    String label, double probability, double score, double base, List<Contribution> contributions) {
  /**
   * What one rule adds to the score.
   *
   * @param amount the rule's strength for the class, scaled to the row if the rule is scaled
   */
  public record Contribution(Rule rule, double amount) {
    @Override
    public String toString() {
      return rule.premise() + " (" + RuleText.signed(amount) + ")";
    }
  }

  public Explanation {
    contributions = List.copyOf(contributions);
  }

  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n");
    lines.add(
        "%s (probability %s, score %s)"
            .formatted(
                RuleText.name(label), Numbers.fixed(probability, 3), RuleText.signed(score)));
    if (base != 0) {
      lines.add("  " + RuleText.signed(base) + " base");
    }
    contributions.forEach(
        each -> lines.add("  " + RuleText.signed(each.amount) + " " + each.rule.premise()));
    return lines.toString();
  }
}
