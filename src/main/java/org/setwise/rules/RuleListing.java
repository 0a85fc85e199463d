package org.setwise.rules;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Numbers;
import org.setwise.rules.RuleModel.Outcome;

/** A model as text for people: how it scores, each class's base, and the strongest rules. */
record RuleListing(RuleModel model) {
  /** A line names at most this many classes, those with the largest strengths. */
  private static final int CLASSES_SHOWN = 4;

  String text(int shown) {
    List<Rule> rules = model.rules();
    int listed = shown == 0 ? rules.size() : Math.min(shown, rules.size());
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add(title()).add(method()).add("");
    for (Outcome outcome : model.outcomes()) {
      String base = isByMaximum() ? "" : " " + RuleText.signed(outcome.base());
      String start = (isByMaximum() ? "CLASS " : "BASE ") + RuleText.name(outcome.label());
      lines.add(start + base + "  (" + counted(outcome.support(), "row") + ")");
    }
    if (listed > 0) {
      lines.add("");
    }
    rules.subList(0, listed).forEach(rule -> lines.add(line(rule)));
    if (listed < rules.size()) {
      lines.add("... and " + counted(rules.size() - listed, "weaker rule"));
    }
    return lines.toString();
  }

  String line(Rule rule) {
    long percent = Math.round(100 * rule.supportInClass() / rule.support());
    String share = rule.support() > 0 ? ", " + percent + "% " + label(rule.leadingClass()) : "";
    return "IF %s THEN %s  (%s%s)"
        .formatted(rule.premise(), conclusion(rule), counted(rule.support(), "row"), share);
  }

  private String title() {
    String size =
        counted(model.ruleCount(), "rule") + ", " + counted(model.conditionCount(), "condition");
    String predicted = RuleText.name(model.classColumn());
    return "Perturbation rules (%s) for %s: %s".formatted(model.learner(), predicted, size);
  }

  private String method() {
    String sum = "A class scores its base plus the strengths of the rules that hold.";
    return switch (model.scoring().kind()) {
      case SUM -> sum;
      case SUM_BY_LENGTH -> sum + "\nRules on words and counts weigh less in longer rows.";
      case SUM_BY_COUNT ->
          sum
              + "\nWhen n rules hold and n is above %1$s, each weighs sqrt(%1$s/n)."
                  .formatted(Numbers.brief(model.scoring().typical()));
      case MAXIMUM -> "A class scores its strongest rule that holds. Ties go to the larger class.";
    };
  }

  private String conclusion(Rule rule) {
    int[] others =
        IntArrays.sortedBy(
            IntStream.range(0, rule.classesSpanned())
                .filter(at -> at != rule.leadingClass() && rule.strength(at) != 0),
            at -> -Math.abs(rule.strength(at)));
    int unnamed = others.length - (CLASSES_SHOWN - 1);
    return strength(rule, rule.leadingClass())
        + IntStream.of(others)
            .limit(CLASSES_SHOWN - 1)
            .mapToObj(at -> ", " + strength(rule, at))
            .collect(Collectors.joining())
        + (unnamed > 0 ? " and " + unnamed + " more" : "");
  }

  private String strength(Rule rule, int classIndex) {
    double strength = rule.strength(classIndex);
    return label(classIndex)
        + " "
        + (isByMaximum() ? Numbers.fixed(strength, 3) : RuleText.signed(strength));
  }

  private String label(int classIndex) {
    return RuleText.name(model.classes().get(classIndex));
  }

  private boolean isByMaximum() {
    return model.scoring().kind() == Scoring.Kind.MAXIMUM;
  }

  private static String counted(double count, String noun) {
    return Numbers.brief(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
