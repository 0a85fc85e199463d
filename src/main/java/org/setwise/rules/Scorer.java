package org.setwise.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.setwise.rules.Explanation.Contribution;
import org.setwise.rules.RuleModel.Outcome;
import org.setwise.run.DoubleArrays;

/** Turns the rules that hold for a row into scores, probabilities and explanations. Immutable. */
final class Scorer {
  /** Takes a tied class just below the larger one, for hosts that only see the probabilities. */
  private static final double LOST_TIE = 1 - 1e-9;

  private final Scoring scoring;
  private final List<Outcome> outcomes;
  private final boolean byMaximum;
  private final double[] start;

  Scorer(Scoring scoring, List<Outcome> outcomes) {
    this.scoring = scoring;
    this.outcomes = outcomes;
    this.byMaximum = scoring.kind() == Scoring.Kind.MAXIMUM;
    this.start =
        outcomes.stream()
            .mapToDouble(outcome -> byMaximum ? 0 : Scoring.contribution(outcome.base()))
            .toArray();
  }

  double[] scores(List<Rule> fired, int length) {
    double factor = scoring.factor(length, fired.size());
    double[] scores = start.clone();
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
  double[] toProbabilities(double[] scores) {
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
  Explanation explain(List<Rule> fired, int length, int wanted) {
    double[] scores = scores(fired, length);
    double[] probabilities = toProbabilities(scores.clone());
    int explained = wanted < 0 ? Predictions.mostProbable(probabilities) : wanted;
    double factor = scoring.factor(length, fired.size());
    List<Contribution> contributions = new ArrayList<>();
    for (Rule rule : fired) {
      double amount = rule.strength(explained) * (rule.isScaled() ? factor : 1);
      if (amount != 0) {
        contributions.add(
            new Contribution(rule, byMaximum ? amount : Scoring.contribution(amount)));
      }
    }
    contributions.sort(
        Comparator.comparingDouble((Contribution each) -> -Math.abs(each.amount()))
            .thenComparing(Contribution::rule, Rule.STRONGEST_FIRST));
    return new Explanation(
        outcomes.get(explained).label(),
        probabilities[explained],
        scores[explained],
        start[explained],
        contributions);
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
    return Math.max(0, outcomes.get(classIndex).base());
  }
}
