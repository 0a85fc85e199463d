package org.setwise.rules.boost.grow;

import java.util.ArrayList;
import java.util.List;
import org.setwise.rules.boost.data.BagOfWords;
import org.setwise.rules.boost.data.BinnedTable;
import org.setwise.rules.boost.data.Conjunction;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.data.TrainingSet;
import org.setwise.rules.boost.fit.CoordinateDescent;
import org.setwise.rules.boost.fit.Ensemble;
import org.setwise.run.Run;

/**
 * The boosting loop. In each round, every class in turn refits the strengths of its rules, and adds
 * each rule proposed by a search that lowers the loss by more than its penalty.
 */
public final class Booster {
  private static final int MAX_ROUNDS = 40;

  /** Early stopping: a class is skipped after this many rounds in a row with little gain. */
  private static final int PATIENCE = 2;

  /** A gain is little below this share of the class's sum of hessians. */
  private static final double TOLERANCE = 0.005;

  /** Every so many rounds, the skipped classes are tried again. */
  private static final int RETRY_INTERVAL = 8;

  /** After this round, when the strong rules are known, each class tries the others' rules. */
  private static final int SHARING_ROUND = 6;

  private final TrainingSet training;
  private final Ensemble ensemble;
  private final Run run;
  private final List<RuleSearch> searches = new ArrayList<>();

  /** The premises that passed the opening significance test, for every class to try in round 1. */
  private final List<Premise> significant = new ArrayList<>();

  /** Searches among words, or among conjunctions, only if they predict the class beyond chance. */
  public Booster(Ensemble ensemble, TrainingSet training, BagOfWords bag, Run run) {
    this.training = training;
    this.ensemble = ensemble;
    this.run = run;
    TrainingSet tested = training.forTests();
    if (!bag.words().isEmpty()) {
      WordSearch search = new WordSearch(bag.words(), training, run);
      if (findsSignificant(search, tested)
          || Significance.permutationTest(bag.words(), tested, run)) {
        searches.add(search);
      }
    }
    BinnedTable table = BinnedTable.of(bag, training, run);
    if (table.width() > 0) {
      ConjunctionSearch search = new ConjunctionSearch(table, tested, run);
      if (search.hasSignificantColumn || findsSignificant(search, tested)) {
        searches.add(search);
      }
    }
  }

  /** Boosts until every class has stopped early, or the rounds are used up. */
  public void grow() {
    int[] stalled = new int[training.classes()];
    boolean growing = !searches.isEmpty();
    for (int round = 1; round <= MAX_ROUNDS && growing; round++) {
      run.progress("Learning rules", round, MAX_ROUNDS);
      growing = false;
      for (int label : ensemble.scoredClasses()) {
        if (stalled[label] < PATIENCE || round % RETRY_INTERVAL == 0) {
          stalled[label] = boost(label) ? 0 : stalled[label] + 1;
          growing |= stalled[label] < PATIENCE;
        }
      }
      significant.clear();
      if (round == SHARING_ROUND) {
        // A rule counts once however many classes it has a strength for, so the model grows no
        // longer.
        List<Premise> found =
            ensemble.gains().keySet().stream().filter(Conjunction.class::isInstance).toList();
        ensemble.forEachClass(descent -> descent.add(found));
      }
    }
  }

  /** One round for one class. False if it gained little and no search has columns left to try. */
  boolean boost(int label) {
    try (CoordinateDescent descent = ensemble.open(label)) {
      descent.refit();
      double gain = descent.add(significant);
      for (RuleSearch search : searches) {
        gain += descent.add(search.propose(descent));
      }
      return gain > TOLERANCE * descent.loss().totalHessian()
          || searches.stream().anyMatch(RuleSearch::isExploring);
    }
  }

  /** Whether the search proposes a significant premise for some class, before any rule is added. */
  private boolean findsSignificant(RuleSearch search, TrainingSet tested) {
    int[] labels = ensemble.scoredClasses();
    for (int trial = 0; trial < labels.length || search.isExploring(); trial++) {
      try (CoordinateDescent descent = ensemble.open(labels[trial % labels.length])) {
        for (Premise premise : search.propose(descent)) {
          if (Significance.isSignificant(premise, tested)) {
            significant.add(premise);
            return true;
          }
        }
      }
    }
    return false;
  }
}
