package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.setwise.run.Run;

/** The model while it is learned: each class's terms, and the loss that they leave. */
final class Ensemble {
  private final Examples examples;
  private final Loss loss;
  private final Run run;
  private final List<Map<Premise, Term>> terms = new ArrayList<>();
  private double ridge = Penalty.RIDGE;

  Ensemble(Examples examples, double[] factors, Run run) {
    this.examples = examples;
    this.loss = new Loss(examples, factors, run);
    this.run = run;
    for (int label = 0; label < examples.classes(); label++) {
      terms.add(new LinkedHashMap<>());
    }
  }

  /** The classes that take turns. Of two, the first keeps a score of its base alone. */
  int[] scoredClasses() {
    return IntStream.range(examples.classes() == 2 ? 1 : 0, examples.classes()).toArray();
  }

  /** Opens a class's turn; close it before the next. */
  Turn turn(int label) {
    run.checkCancelled();
    return new Turn(examples, loss, label, terms.get(label), ridge);
  }

  /** Weakens the ridge, as a small model has no room to spread a strength over similar rules. */
  void concentrate() {
    ridge = Penalty.SMALL_MODEL_RIDGE;
  }

  /** Gives each class a turn. */
  void round(Consumer<Turn> action) {
    for (int label : scoredClasses()) {
      try (Turn turn = turn(label)) {
        action.accept(turn);
      }
    }
  }

  /** Each premise in use, with its terms' gains added up. */
  Map<Premise, Double> gains() {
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
