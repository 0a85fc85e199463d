package org.setwise.rules.boost.grow;

import java.util.List;
import java.util.Map;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.fit.Ensemble;

/**
 * Backward elimination down to a number of rules. Those with the least gain go a few at a time and
 * the rest are refitted in between, so that one of two similar rules takes over from the other.
 */
public final class Pruner {
  /** Up to this many rules, few are dropped at a time, and every class tries every rule left. */
  private static final int SMALL_MODEL = 500;

  /** How often a small model is boosted for another round and pruned again. */
  private static final int REGROWTHS = 2;

  private Pruner() {}

  public static void prune(Ensemble ensemble, int maxRules, Booster booster) {
    boolean isSmall = maxRules <= SMALL_MODEL && ensemble.gains().size() > maxRules;
    if (isSmall) {
      ensemble.weakenL2();
    }
    cut(ensemble, maxRules);
    for (int regrowth = 0; isSmall && regrowth < REGROWTHS; regrowth++) {
      for (int label : ensemble.scoredClasses()) {
        booster.boost(label);
      }
      ensemble.refit();
      cut(ensemble, maxRules);
    }
  }

  private static void cut(Ensemble ensemble, int maxRules) {
    for (List<Premise> ranked = ranked(ensemble);
        ranked.size() > maxRules;
        ranked = ranked(ensemble)) {
      int keep = ranked.size() - step(ranked.size(), maxRules);
      List<Premise> offered = keep <= SMALL_MODEL ? ranked.subList(0, keep) : List.of();
      List<Premise> dropped = ranked.subList(keep, ranked.size());
      ensemble.forEachClass(
          descent -> {
            dropped.forEach(descent::remove);
            descent.refit();
            descent.add(offered);
          });
      ensemble.refit();
    }
  }

  /** How many rules go next: fewer the nearer the limit is. */
  private static int step(int rules, int maxRules) {
    int excess = rules - maxRules;
    int step =
        rules <= SMALL_MODEL
            ? Math.min(rules / 8, Math.max(excess / 4, maxRules / 30))
            : Math.min(rules / 4, Math.max(excess / 2, maxRules / 10));
    return Math.max(1, Math.min(excess, step));
  }

  private static List<Premise> ranked(Ensemble ensemble) {
    return ensemble.gains().entrySet().stream()
        .sorted(Map.Entry.<Premise, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }
}
