package org.setwise.rules.boost;

import java.util.ArrayList;
import java.util.List;
import org.setwise.run.Run;

/**
 * Grows the ensemble. In each round every class refits the strengths that it has and admits what
 * the searches propose, until new rules stop paying.
 */
final class Booster {
  private static final int MOST_ROUNDS = 40;

  /** A class rests after this many turns in a row that gained little. */
  private static final int PATIENCE = 2;

  /** Little is this share of the class's remaining curvature. */
  private static final double LITTLE = 0.005;

  /** Every so many rounds the resting classes take a turn too. */
  private static final int REVIEW = 8;

  /** By this round the strong rules have been found, and the classes try each other's. */
  private static final int SHARING_ROUND = 6;

  private final Examples examples;
  private final Ensemble ensemble;
  private final Run run;

  /** The premises that showed a search to be worth running. Each class is offered them first. */
  private final List<Premise> proofs = new ArrayList<>();

  private final List<Search> searches;

  /** Sets aside each search whose columns tell the classes apart no better than chance. */
  Booster(Ensemble ensemble, List<Search> searches, Examples examples, Run run) {
    this.examples = examples;
    this.ensemble = ensemble;
    this.run = run;
    this.searches = searches.stream().filter(this::prove).toList();
  }

  void grow() {
    int[] idle = new int[examples.classes()];
    boolean growing = !searches.isEmpty();
    for (int round = 1; round <= MOST_ROUNDS && growing; round++) {
      run.progress("Learning rules", round, MOST_ROUNDS);
      growing = false;
      for (int label : ensemble.scoredClasses()) {
        if (idle[label] < PATIENCE || round % REVIEW == 0) {
          idle[label] = advance(label) ? 0 : idle[label] + 1;
          growing |= idle[label] < PATIENCE;
        }
      }
      proofs.clear();
      if (round == SHARING_ROUND) {
        share();
      }
    }
  }

  /** One more round for every class. */
  void extend() {
    for (int label : ensemble.scoredClasses()) {
      advance(label);
    }
  }

  /** A rule counts once however many classes it has a strength for, so reuse is free. */
  private void share() {
    List<Premise> found =
        ensemble.gains().keySet().stream().filter(Conjunction.class::isInstance).toList();
    ensemble.round(turn -> turn.admit(found));
  }

  /** Whether the turn gained more than a little, or a search is not done looking. */
  private boolean advance(int label) {
    try (Turn turn = ensemble.turn(label)) {
      turn.refit();
      double gain = turn.admit(proofs);
      for (Search search : searches) {
        gain += turn.admit(search.propose(turn));
      }
      return gain > LITTLE * turn.loss().curvature()
          || searches.stream().anyMatch(Search::isExploring);
    }
  }

  private boolean prove(Search search) {
    if (search instanceof TableSearch table && table.isPromising()) {
      return true;
    }
    Examples tested = examples.forTests();
    int[] labels = ensemble.scoredClasses();
    for (int trial = 0; trial < labels.length || search.isExploring(); trial++) {
      try (Turn turn = ensemble.turn(labels[trial % labels.length])) {
        for (Premise premise : search.propose(turn)) {
          if (Evidence.isSignificant(premise, tested)) {
            proofs.add(premise);
            return true;
          }
        }
      }
    }
    return search instanceof WordSearch bag
        && Evidence.areSignificantTogether(bag.words(), tested, run);
  }
}
