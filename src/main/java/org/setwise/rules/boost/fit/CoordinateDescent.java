package org.setwise.rules.boost.fit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.setwise.rules.boost.data.Conjunction;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.data.Word;
import org.setwise.rules.boost.fit.ElasticNet.Fit;
import org.setwise.rules.boost.fit.SoftmaxLoss.Derivatives;

/**
 * Changes one class's strengths one at a time, by penalised Newton steps, while the other classes'
 * stay fixed. Closing it updates the rows' probabilities.
 */
public final class CoordinateDescent implements AutoCloseable {
  /** A rule is dropped when its gain falls below this share of what it needed to be added. */
  private static final double KEEP_SHARE = 0.5;

  /** A step worth less than this share of that gain is skipped, to save a pass over the rows. */
  private static final double TOLERANCE = 0.005;

  private final TrainingSet training;
  private final SoftmaxLoss loss;
  private final int label;
  private final Map<Premise, Term> terms;
  private final ElasticNet penalty;

  CoordinateDescent(
      TrainingSet training, SoftmaxLoss loss, int label, Map<Premise, Term> terms, double l2) {
    this.training = training;
    this.loss = loss;
    this.label = label;
    this.terms = terms;
    loss.open(label);
    double variance = training.classWeights()[label] * (1 - training.prior(label));
    // Under the full penalty, a small sample would get hardly any rule.
    double dispersion = Math.min(loss.dispersion(), training.count() / TrainingSet.SMALL_SAMPLE);
    this.penalty = ElasticNet.of(dispersion, variance, conjunctions().size(), l2);
  }

  public int label() {
    return label;
  }

  public SoftmaxLoss loss() {
    return loss;
  }

  public ElasticNet penalty() {
    return penalty;
  }

  /** The class's rules that are conjunctions, with their gains. */
  public List<Candidate> conjunctions() {
    List<Candidate> found = new ArrayList<>();
    for (Map.Entry<Premise, Term> rule : terms.entrySet()) {
      if (rule.getKey() instanceof Conjunction conjunction) {
        found.add(new Candidate(conjunction.splits(), rule.getValue().gain));
      }
    }
    return found;
  }

  public boolean has(Premise premise) {
    return terms.containsKey(premise);
  }

  /** Fits each strength again given the others, and drops the rules whose gain is too small. */
  public void refit() {
    terms.entrySet().removeIf(rule -> !fit(rule.getKey(), rule.getValue(), KEEP_SHARE));
  }

  /** Adds, in order, a rule for each new premise with enough gain; returns their total gain. */
  public double add(Collection<? extends Premise> premises) {
    double gain = 0;
    for (Premise premise : premises) {
      if (!has(premise)) {
        Term term =
            premise instanceof Word word
                ? new Term(word.onePass(training, label), 1)
                : new Term(0, training.designEffect(premise.rows()));
        if (fit(premise, term, 1)) {
          terms.put(premise, term);
          gain += term.gain;
        }
      }
    }
    return gain;
  }

  public void remove(Premise premise) {
    Term term = terms.remove(premise);
    if (term != null) {
      loss.move(premise, loss.derivatives(premise), -term.strength);
    }
  }

  @Override
  public void close() {
    loss.close();
  }

  /** Fits one strength. It becomes 0, and the result false, below this share of the least gain. */
  private boolean fit(Premise premise, Term term, double neededShare) {
    boolean isWord = premise instanceof Word;
    Derivatives derivatives = loss.derivatives(premise);
    double hessian = derivatives.hessian();
    double gradientAtZero = derivatives.gradient() - hessian * term.strength;
    Fit fit =
        isWord
            ? ElasticNet.ofWord(gradientAtZero, hessian, term.onePass)
            : penalty.ofConjunction(
                gradientAtZero, hessian, premise.logChoices(), term.designEffect);
    double minGain = isWord ? penalty.minWordGain() : penalty.minGain();
    boolean isKept = fit.gain() >= neededShare * minGain;
    double step = (isKept ? fit.strength() : 0) - term.strength;
    boolean entersOrLeaves = isKept == (term.strength == 0);
    if (entersOrLeaves || step * step * hessian > TOLERANCE * minGain) {
      loss.move(premise, derivatives, step);
      term.strength += step;
    }
    term.gain = fit.gain();
    return isKept;
  }
}
