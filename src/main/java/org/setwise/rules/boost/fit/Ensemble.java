package org.setwise.rules.boost.fit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.run.Run;

/** The model while it is learned: each class's rules with their strengths, and their loss. */
public final class Ensemble {
  private final TrainingSet training;
  private final SoftmaxLoss loss;
  private final Run run;
  private final List<Map<Premise, Term>> terms = new ArrayList<>();
  private double l2 = ElasticNet.L2;

  public Ensemble(TrainingSet training, double[] lengthFactors, Run run) {
    this.training = training;
    this.loss = new SoftmaxLoss(training, lengthFactors, run);
    this.run = run;
    for (int label = 0; label < training.classes(); label++) {
      terms.add(new LinkedHashMap<>());
    }
  }

  /** The classes that get rules. Of two classes only the second does, as in logistic regression. */
  public int[] scoredClasses() {
    return IntStream.range(training.classes() == 2 ? 1 : 0, training.classes()).toArray();
  }

  /** Starts to change one class's strengths. Close the result before opening another class. */
  public CoordinateDescent open(int label) {
    run.checkCancelled();
    return new CoordinateDescent(training, loss, label, terms.get(label), l2);
  }

  /** For a small model, which has no room to spread a strength over similar rules. */
  public void weakenL2() {
    l2 = ElasticNet.SMALL_MODEL_L2;
  }

  public void forEachClass(Consumer<CoordinateDescent> action) {
    for (int label : scoredClasses()) {
      try (CoordinateDescent descent = open(label)) {
        action.accept(descent);
      }
    }
  }

  /** One pass of coordinate descent over every class's strengths. */
  public void refit() {
    forEachClass(CoordinateDescent::refit);
  }

  /** Each premise in use, with its gain summed over the classes. */
  public Map<Premise, Double> gains() {
    Map<Premise, Double> gains = new LinkedHashMap<>();
    for (Map<Premise, Term> ofClass : terms) {
      ofClass.forEach((premise, term) -> gains.merge(premise, term.gain, Double::sum));
    }
    return gains;
  }

  double strength(Premise premise, int label) {
    Term term = terms.get(label).get(premise);
    return term == null ? 0 : term.strength;
  }

  double base(int label) {
    return loss.base(label);
  }
}
