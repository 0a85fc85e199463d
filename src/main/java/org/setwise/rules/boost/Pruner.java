package org.setwise.rules.boost;

import java.util.List;
import java.util.Map;

/**
 * Cuts an ensemble down to a number of rules. The weakest go a few at a time. In between, the rest
 * are refitted and offered to every class, so that one of two similar rules takes over from the
 * other.
 */
final class Pruner {
  private Pruner() {}

  static void prune(Ensemble ensemble, int most) {
    for (List<Premise> ranked = ranked(ensemble); ranked.size() > most; ranked = ranked(ensemble)) {
      int excess = ranked.size() - most;
      // A quarter of the rules, but no more than half of the excess until that is small.
      int step = Math.min(ranked.size() / 4, Math.max(excess / 2, most / 10));
      int keep = ranked.size() - Math.max(1, Math.min(excess, step));
      List<Premise> kept = ranked.subList(0, keep);
      List<Premise> dropped = ranked.subList(keep, ranked.size());
      ensemble.round(
          turn -> {
            dropped.forEach(turn::remove);
            turn.refit();
            turn.admit(kept);
          });
      ensemble.round(Turn::refit);
    }
  }

  private static List<Premise> ranked(Ensemble ensemble) {
    return ensemble.gains().entrySet().stream()
        .sorted(Map.Entry.<Premise, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }
}
