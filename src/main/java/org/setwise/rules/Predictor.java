package org.setwise.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.setwise.rules.Explanation.Contribution;
import org.setwise.table.Row;

/** Scores and explains one row after another. It has scratch space: one thread only. */
final class Predictor {
  /** Takes a tied class just below the larger one, for hosts that only see the probabilities. */
  private static final double LOST_TIE = 1 - 1e-9;

  private final RuleModel model;
  private final List<Rule> rules;
  private final RuleMatcher matcher;
  private final boolean byMaximum;
  private final double[] start;
  private double factor;

  Predictor(RuleModel model, RuleIndex index) {
    this.model = model;
    this.rules = model.rules();
    this.matcher = new RuleMatcher(index);
    this.byMaximum = model.scoring().kind() == Scoring.Kind.MAXIMUM;
    this.start =
        model.outcomes().stream()
            .mapToDouble(outcome -> byMaximum ? 0 : Scoring.contribution(outcome.base()))
            .toArray();
  }

  double[] scores(Row row) {
    matcher.match(row);
    factor = model.scoring().factor(matcher.length(), matcher.firedCount());
    double[] scores = start.clone();
    for (int i = 0; i < matcher.firedCount(); i++) {
      Rule rule = rules.get(matcher.fired(i));
      if (byMaximum) {
        rule.raise(scores);
      } else {
        rule.addTo(scores, factor);
      }
    }
    return scores;
  }

  double[] probabilities(Row row) {
    return toProbabilities(scores(row));
  }

  /** Explains a class or, for a negative number, the most probable one. */
  Explanation explain(Row row, int wanted) {
    double[] scores = scores(row);
    double[] probabilities = toProbabilities(scores.clone());
    int explained = wanted < 0 ? Predictions.mostProbable(probabilities) : wanted;
    int[] fired = new int[matcher.firedCount()];
    Arrays.setAll(fired, matcher::fired);
    Arrays.sort(fired);
    List<Contribution> contributions = new ArrayList<>();
    for (int position : fired) {
      Rule rule = rules.get(position);
      double amount = rule.strength(explained) * (rule.isScaled() ? factor : 1);
      if (amount != 0) {
        contributions.add(
            new Contribution(rule, byMaximum ? amount : Scoring.contribution(amount)));
      }
    }
    contributions.sort(Comparator.comparingDouble(each -> -Math.abs(each.amount())));
    return new Explanation(
        model.classes().get(explained),
        probabilities[explained],
        scores[explained],
        start[explained],
        contributions);
  }

  private double[] toProbabilities(double[] scores) {
    double top = scores[Predictions.mostProbable(scores)];
    if (byMaximum) {
      settleTies(scores, top);
    } else {
      for (int i = 0; i < scores.length; i++) {
        scores[i] = Math.exp(scores[i] - top);
      }
    }
    double total = 0;
    for (double weight : scores) {
      total += weight;
    }
    for (int i = 0; i < scores.length; i++) {
      scores[i] = total > 0 ? scores[i] / total : 1.0 / scores.length;
    }
    return scores;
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
        degrees[i] *= LOST_TIE;
      }
    }
  }

  private double share(int classIndex) {
    return Math.max(0, model.outcomes().get(classIndex).base());
  }
}
