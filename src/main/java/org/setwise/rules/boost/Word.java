package org.setwise.rules.boost;

import java.util.List;
import org.setwise.rules.Condition;

/**
 * A value that a row holds or lacks: a word, two adjacent words, or a count of a wide sparse table.
 * Its strength is scaled to each row's length. There is one instance for each value.
 */
final class Word extends Premise {
  /** Words the condition, which only the few values that end up in the model need. */
  @FunctionalInterface
  interface Phrasing {
    Condition condition(boolean present);
  }

  private final Phrasing phrasing;

  Word(int[] rows, double cost, Phrasing phrasing) {
    super(rows, cost);
    this.phrasing = phrasing;
  }

  @Override
  List<Condition> conditions() {
    return List.of(condition(true));
  }

  /** The condition that a row holds the value, or that it lacks it. */
  Condition condition(boolean present) {
    return phrasing.condition(present);
  }
}
