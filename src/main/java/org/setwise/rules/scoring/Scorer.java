package org.setwise.rules.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.rules.Explanation;
import org.setwise.rules.Explanation.ClassScore;
import org.setwise.rules.Predictions;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.rules.Scoring;

/** Turns the rules that hold for a row into scores, probabilities and explanations. Immutable. */
public final class Scorer {
  /** The base of a class without training rows, whose log prior is not finite. */
  public static final double EMPTY_CLASS_BASE = -30;

  /** Puts a class that loses a tie just below the winner, for hosts that see only probabilities. */
  private static final double TIE_BREAK = 1 - 1e-9;

  private final Scoring scoring;
  private final List<Outcome> outcomes;
  private final boolean byMaximum;
  private final double[] bases;

  public Scorer(Scoring scoring, List<Outcome> outcomes) {
    this.scoring = scoring;
    this.outcomes = outcomes;
    this.byMaximum = scoring.kind() == Scoring.Kind.MAXIMUM;
    this.bases =
        outcomes.stream()
            .mapToDouble(outcome -> byMaximum ? 0 : Scoring.contribution(outcome.base()))
            .toArray();
  }

  public double[] scores(List<Rule> fired, int length) {
    double factor = scoring.factor(length, fired.size());
    double[] scores = bases.clone();
    for (int i = 0; i < fired.size(); i++) {
      if (byMaximum) {
        fired.get(i).raise(scores);
      } else {
        fired.get(i).addTo(scores, factor);
      }
    }
    return scores;
  }

  /** Overwrites the scores with probabilities, and returns them. */
  public double[] toProbabilities(double[] scores) {
    double top = scores[Predictions.mostProbable(scores)];
    if (byMaximum) {
      settleTies(scores, top);
    } else {
      for (int i = 0; i < scores.length; i++) {
        scores[i] = Math.exp(scores[i] - top);
      }
    }
    double total = DoubleArrays.sum(scores);
    for (int i = 0; i < scores.length; i++) {
      scores[i] = total > 0 ? scores[i] / total : 1.0 / scores.length;
    }
    return scores;
  }

  /** Explains a class or, for a negative number, the most probable one. */
  public Explanation explain(List<Rule> fired, int length, int wanted) {
    double[] scores = scores(fired, length);
    double[] probabilities = toProbabilities(scores.clone());
    int explained = wanted < 0 ? Predictions.mostProbable(probabilities) : wanted;
    int[] order =
        IntArrays.sortedBy(
            IntStream.range(0, scores.length),
            at -> at == explained ? Double.NEGATIVE_INFINITY : -probabilities[at]);
    int rival = order[Math.min(1, order.length - 1)];
    double factor = scoring.factor(length, fired.size());
    Comparator<Rule> byEffect =
        Comparator.comparingDouble(
            rule -> -Math.abs(amount(rule, explained, factor) - amount(rule, rival, factor)));
    List<Rule> rules = fired.stream().sorted(byEffect.thenComparing(Rule.STRONGEST_FIRST)).toList();
    boolean byShares = byMaximum && fired.isEmpty();
    List<ClassScore> classes = new ArrayList<>();
    for (int at : order) {
      classes.add(
          new ClassScore(
              outcomes.get(at).label(),
              probabilities[at],
              byShares ? probabilities[at] : scores[at],
              byShares ? probabilities[at] : bases[at],
              rules.stream().map(rule -> amount(rule, at, factor)).toList()));
    }
    return new Explanation(rules, classes, scoring.kind());
  }

  private double amount(Rule rule, int classIndex, double factor) {
    double amount = rule.strength(classIndex) * (rule.isScaled() ? factor : 1);
    return byMaximum ? amount : Scoring.contribution(amount);
  }

  /** Ties go to the larger class, and a row that matches nothing gets the classes' shares. */
  private void settleTies(double[] degrees, double top) {
    double largest = 0;
    for (int i = 0; i < degrees.length; i++) {
      largest = degrees[i] == top ? Math.max(largest, share(i)) : largest;
    }
    for (int i = 0; i < degrees.length; i++) {
      if (top == 0) {
        degrees[i] = share(i);
      } else if (degrees[i] == top && share(i) < largest) {
        degrees[i] *= TIE_BREAK;
      }
    }
  }

  private double share(int classIndex) {
    return Math.max(0, outcomes.get(classIndex).base());
  }
}
