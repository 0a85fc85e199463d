package org.setwise.rules.boost;

import java.util.List;
import java.util.Map;

/**
 * Cuts an ensemble down to a number of rules. The weakest go a few at a time and the rest are
 * refitted in between, so that one of two similar rules takes over from the other.
 */
final class Pruner {
  /** Up to this many, each rule matters: steps are short, and every class is offered every rule. */
  private static final int FEW = 500;

  /** How often a small model looks for better rules than those that it was left with. */
  private static final int EXCHANGES = 2;

  private Pruner() {}

  static void prune(Ensemble ensemble, int most, Booster booster) {
    boolean isSmall = most <= FEW && ensemble.gains().size() > most;
    if (isSmall) {
      ensemble.concentrate();
    }
    cut(ensemble, most);
    for (int exchange = 0; isSmall && exchange < EXCHANGES; exchange++) {
      booster.extend();
      ensemble.round(Turn::refit);
      cut(ensemble, most);
    }
  }

  private static void cut(Ensemble ensemble, int most) {
    for (List<Premise> ranked = ranked(ensemble); ranked.size() > most; ranked = ranked(ensemble)) {
      int keep = ranked.size() - step(ranked.size(), most);
      List<Premise> offered = keep <= FEW ? ranked.subList(0, keep) : List.of();
      List<Premise> dropped = ranked.subList(keep, ranked.size());
      ensemble.round(
          turn -> {
            dropped.forEach(turn::remove);
            turn.refit();
            turn.admit(offered);
          });
      ensemble.round(Turn::refit);
    }
  }

  /** How many rules go next: fewer the nearer the limit is. */
  private static int step(int rules, int most) {
    int excess = rules - most;
    int step =
        rules <= FEW
            ? Math.min(rules / 8, Math.max(excess / 4, most / 30))
            : Math.min(rules / 4, Math.max(excess / 2, most / 10));
    return Math.max(1, Math.min(excess, step));
  }

  private static List<Premise> ranked(Ensemble ensemble) {
    return ensemble.gains().entrySet().stream()
        .sorted(Map.Entry.<Premise, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }
}
