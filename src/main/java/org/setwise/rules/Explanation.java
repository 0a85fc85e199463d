package org.setwise.rules;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.setwise.internal.Numbers;

/**
 * Why a row gets its probabilities: every rule that holds, and what it gives to each class. {@link
 * #score}, {@link #base} and {@link #contributions} set the explained class against its rival, the
 * most probable other class, so a negative number argues for the rival. With two classes that score
 * is the log odds.
 *
 * @param rules the rules that hold, those that part the class from its rival most first
 * @param classes the explained class, and then the others from the most probable down
 */
public record Explanation(List<Rule> rules, List<ClassScore> classes, Scoring.Kind scoring) {
  /** Text has a column for this many classes, and for any more that bear on its three decimals. */
  private static final int CLASSES_SHOWN = 6;

  private static final double NEGLIGIBLE = 0.0005;

  /**
   * One class's part. The base and the amounts add up to the score exactly, in any order, and the
   * probabilities are the softmax of the scores. Under {@link Scoring.Kind#MAXIMUM} the score is
   * the greatest of them, and the probability its share of all scores; the base is 0, or the
   * class's share of the training rows if no rule holds.
   *
   * @param amounts each rule's strength for the class, scaled to the row if the rule is scaled
   */
  public record ClassScore(
      String label, double probability, double score, double base, List<Double> amounts) {
    public ClassScore {
      amounts = List.copyOf(amounts);
    }
  }

  /** What one rule gives the explained class, less what it gives the rival. */
  public record Contribution(Rule rule, double amount) {
    @Override
    public String toString() {
      return rule.premise() + " (" + RuleText.signed(amount) + ")";
    }
  }

  public Explanation {
    rules = List.copyOf(rules);
    classes = List.copyOf(classes);
  }

  /** The explained class. */
  public String label() {
    return classes.get(0).label();
  }

  public double probability() {
    return classes.get(0).probability();
  }

  /** The most probable other class; a model's only class is its own rival. */
  public ClassScore rival() {
    return classes.get(Math.min(1, classes.size() - 1));
  }

  public double score() {
    return classes.get(0).score() - rival().score();
  }

  public double base() {
    return classes.get(0).base() - rival().base();
  }

  /** One for each of the {@link #rules}. */
  public List<Contribution> contributions() {
    List<Double> own = classes.get(0).amounts();
    return IntStream.range(0, rules.size())
        .mapToObj(at -> new Contribution(rules.get(at), own.get(at) - rival().amounts().get(at)))
        .toList();
  }

  /** A sum to check by hand: a column for each class, and a line for each rule. */
  @Override
  public String toString() {
    int count = classes.size();
    for (double hidden = 0; count > CLASSES_SHOWN; count--) {
      hidden += classes.get(count - 1).probability();
      if (hidden >= NEGLIGIBLE) {
        break;
      }
    }
    Columns text = new Columns(classes.subList(0, count));
    int more = classes.size() - count;
    text.line(each -> RuleText.name(each.label()), more > 0 ? "and " + more + " at 0.000" : "");
    boolean byMaximum = scoring == Scoring.Kind.MAXIMUM;
    if (!byMaximum || rules.isEmpty()) {
      text.line(each -> RuleText.signed(each.base()), byMaximum ? "share of the rows" : "base");
    }
    for (int at = 0; at < rules.size(); at++) {
      int rule = at;
      text.line(each -> amount(each.amounts().get(rule)), "IF " + rules.get(at).premise());
    }
    text.line(each -> RuleText.signed(each.score()), byMaximum ? "score: the greatest" : "score");
    text.line(
        each -> Numbers.fixed(each.probability(), 3),
        "probability: each one's share of " + (byMaximum ? "the scores" : "exp(score)"));
    return "%s (probability %s)%s"
        .formatted(RuleText.name(label()), Numbers.fixed(probability(), 3), text.lines);
  }

  private static String amount(double amount) {
    return amount == 0 ? "." : RuleText.signed(amount);
  }

  private static final class Columns {
    private static final int NUMBER_WIDTH = 7;

    private final StringBuilder lines = new StringBuilder();
    private final List<ClassScore> shown;
    private final int[] widths;

    Columns(List<ClassScore> shown) {
      this.shown = shown;
      this.widths =
          shown.stream()
              .mapToInt(each -> Math.max(NUMBER_WIDTH, RuleText.name(each.label()).length()))
              .toArray();
    }

    void line(Function<ClassScore, String> cell, String caption) {
      lines.append('\n');
      for (int at = 0; at < widths.length; at++) {
        String text = cell.apply(shown.get(at));
        lines.append(" ".repeat(2 + Math.max(0, widths[at] - text.length()))).append(text);
      }
      lines.append(caption.isEmpty() ? "" : "  " + caption);
    }
  }
}
