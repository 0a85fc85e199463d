package org.setwise.rules;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;

/**
 * IF all conditions hold THEN each class gains its strength, which may be negative. Classes are
 * numbered as in {@link RuleModel#classes}. Immutable.
 */
public final class Rule {
  /** The order in which a model lists its rules. */
  public static final Comparator<Rule> STRONGEST_FIRST = Rule::compare;

  private final List<Condition> conditions;

  /** The strengths of the classes from {@code firstClass} on, without the zeros at either end. */
  private final double[] strengths;

  private final int firstClass;
  private final int leadingClass;
  private final double strength;
  private final double support;
  private final double supportInClass;
  private final boolean scaled;

  public Rule(
      List<Condition> conditions,
      double[] strengthByClass,
      double support,
      double supportInClass,
      boolean scaled) {
    if (conditions.isEmpty()) {
      throw new IllegalArgumentException("a rule needs a condition");
    }
    this.conditions =
        conditions.size() == 1 ? List.copyOf(conditions) : conditions.stream().sorted().toList();
    int from = 0;
    int to = strengthByClass.length;
    while (to > 0 && strengthByClass[to - 1] == 0) {
      to--;
    }
    while (from < to && strengthByClass[from] == 0) {
      from++;
    }
    this.strengths = Arrays.copyOfRange(strengthByClass, from, to);
    for (int i = 0; i < strengths.length; i++) {
      // Adding zero turns -0 into 0, so that equal rules have equal arrays.
      strengths[i] += 0.0;
    }
    this.firstClass = from;
    this.leadingClass = leading(strengthByClass);
    this.strength = strength(leadingClass);
    this.support = support;
    this.supportInClass = supportInClass;
    this.scaled = scaled;
  }

  /**
   * A rule with these conditions, in any order.
   *
   * @param strengthByClass what each class gains; 0 where the rule says nothing
   * @param coveredByClass the weight of each class's training rows that meet the conditions
   * @param scaled see {@link #isScaled}
   */
  public static Rule of(
      List<Condition> conditions,
      double[] strengthByClass,
      double[] coveredByClass,
      boolean scaled) {
    double support = DoubleArrays.sum(coveredByClass);
    double inClass = coveredByClass[leading(strengthByClass)];
    return new Rule(conditions, strengthByClass, tidy(support), tidy(inClass), scaled);
  }

  /** Whether the model's {@link Scoring} scales the strengths to each row's length. */
  public boolean isScaled() {
    return scaled;
  }

  public List<Condition> conditions() {
    return conditions;
  }

  /** The class that the rule favours most or, if it favours none, opposes most. */
  public int leadingClass() {
    return leadingClass;
  }

  /** The strength for the leading class. */
  public double strength() {
    return strength;
  }

  public double strength(int classIndex) {
    int at = classIndex - firstClass;
    return at >= 0 && at < strengths.length ? strengths[at] : 0;
  }

  /** The number (with row weights, the weight) of training rows that meet the conditions. */
  public double support() {
    return support;
  }

  /** The part of the support that has the leading class. */
  public double supportInClass() {
    return supportInClass;
  }

  /** The conditions in words, such as {@code 2 < size <= 5 AND colour = red}. */
  public String premise() {
    return RuleText.of(conditions);
  }

  /** One more than the last class that has a strength. */
  int classesSpanned() {
    return firstClass + strengths.length;
  }

  /** Adds each class's {@link Scoring#contribution} to its score. */
  public void addTo(double[] scores, double rowFactor) {
    double factor = scaled ? rowFactor : 1;
    for (int i = 0; i < strengths.length; i++) {
      scores[firstClass + i] += Scoring.contribution(strengths[i] * factor);
    }
  }

  /** Raises each class's degree to the rule's strength for it. */
  public void raise(double[] degrees) {
    for (int i = 0; i < strengths.length; i++) {
      degrees[firstClass + i] = Math.max(degrees[firstClass + i], strengths[i]);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule rule
        && conditions.equals(rule.conditions)
        && firstClass == rule.firstClass
        && Arrays.equals(strengths, rule.strengths)
        && support == rule.support
        && supportInClass == rule.supportInClass
        && scaled == rule.scaled;
  }

  @Override
  public int hashCode() {
    return Objects.hash(conditions, firstClass, Arrays.hashCode(strengths));
  }

  /** The rule with its classes by number; {@link RuleModel#describe} names them. */
  @Override
  public String toString() {
    return "IF " + premise() + " THEN from class " + firstClass + " " + Arrays.toString(strengths);
  }

  private static int leading(double[] strengthByClass) {
    int most = 0;
    int least = 0;
    for (int i = 1; i < strengthByClass.length; i++) {
      most = strengthByClass[i] > strengthByClass[most] ? i : most;
      least = strengthByClass[i] < strengthByClass[least] ? i : least;
    }
    return strengthByClass.length == 0 || strengthByClass[most] > 0 ? most : least;
  }

  /** Drops the noise that adding fractional weights leaves in the last digits. */
  static double tidy(double weight) {
    return weight < 1e9 ? Math.rint(weight * 1e6) / 1e6 : weight;
  }

  private static int compare(Rule first, Rule second) {
    int order = Double.compare(Math.abs(second.strength), Math.abs(first.strength));
    order = order != 0 ? order : Double.compare(second.support, first.support);
    order = order != 0 ? order : Integer.compare(first.conditions.size(), second.conditions.size());
    for (int i = 0; order == 0 && i < first.conditions.size(); i++) {
      order = first.conditions.get(i).compareTo(second.conditions.get(i));
    }
    return order != 0 ? order : Integer.compare(first.leadingClass, second.leadingClass);
  }
}
