package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.setwise.rules.boost.Loss.Slope;
import org.setwise.rules.boost.Penalty.Fit;

/**
 * One class's turn to change its strengths, by coordinate descent, while the others stand still.
 */
final class Turn implements AutoCloseable {
  /** A term stays until its gain falls to this share of what it needed to enter. */
  private static final double STAY = 0.5;

  /** A change worth less than this share of that gain is not worth a pass over the rows. */
  private static final double NEGLIGIBLE = 0.005;

  private final Examples examples;
  private final Loss loss;
  private final int label;
  private final Map<Premise, Term> terms;
  private final Penalty penalty;

  Turn(Examples examples, Loss loss, int label, Map<Premise, Term> terms, double ridge) {
    this.examples = examples;
    this.loss = loss;
    this.label = label;
    this.terms = terms;
    loss.open(label);
    double variance = examples.classWeights()[label] * (1 - examples.share(label));
    // Under the full penalty, a handful of rows could hardly pay for any rule.
    double dispersion = Math.min(loss.dispersion(), examples.count() / Evidence.FEW_ROWS);
    this.penalty = new Penalty(dispersion, variance, conjunctions().size(), ridge);
  }

  int label() {
    return label;
  }

  Loss loss() {
    return loss;
  }

  Penalty penalty() {
    return penalty;
  }

  /** The class's terms whose premise is a {@link Conjunction}. */
  List<Term> conjunctions() {
    List<Term> found = new ArrayList<>();
    for (Term term : terms.values()) {
      if (term.premise instanceof Conjunction) {
        found.add(term);
      }
    }
    return found;
  }

  boolean has(Premise premise) {
    return terms.containsKey(premise);
  }

  /** Fits each strength again given the others, and drops those that no longer pay. */
  void refit() {
    terms.values().removeIf(term -> !fit(term, STAY));
  }

  /** Gives a strength to each new premise that pays for it, in order; returns their gain. */
  double admit(Collection<? extends Premise> premises) {
    double gain = 0;
    for (Premise premise : premises) {
      if (!has(premise)) {
        Term term =
            premise instanceof Word word
                ? new Term(word, word.onePass(examples, label), 1)
                : new Term(premise, 0, examples.designEffect(premise.rows()));
        if (fit(term, 1)) {
          terms.put(premise, term);
          gain += term.gain;
        }
      }
    }
    return gain;
  }

  void remove(Premise premise) {
    Term term = terms.remove(premise);
    if (term != null) {
      loss.move(premise, loss.slope(premise), -term.strength);
    }
  }

  @Override
  public void close() {
    loss.close();
  }

  /** Whether the term keeps a strength, for which it needs this share of the least gain. */
  private boolean fit(Term term, double needed) {
    Premise premise = term.premise;
    boolean isWord = premise instanceof Word;
    Slope slope = loss.slope(premise);
    double pull = slope.pull() + slope.curvature() * term.strength;
    Fit fit =
        isWord
            ? Penalty.ofWord(pull, slope.curvature(), term.onePass)
            : penalty.ofConjunction(pull, slope.curvature(), premise.cost(), term.designEffect);
    double leastGain = isWord ? penalty.leastWordGain() : penalty.leastGain();
    boolean pays = fit.gain() >= needed * leastGain;
    double step = (pays ? fit.strength() : 0) - term.strength;
    boolean entersOrLeaves = pays == (term.strength == 0);
    if (entersOrLeaves || step * step * slope.curvature() > NEGLIGIBLE * leastGain) {
      loss.move(premise, slope, step);
      term.strength += step;
    }
    term.gain = fit.gain();
    return pays;
  }
}
