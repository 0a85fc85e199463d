package org.setwise.rules.boost;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

  /** Counted when first needed, which for most words is never. One thread has a word at a time. */
  private double @Nullable [] classWeights;

  Word(int[] rows, double cost, Phrasing phrasing) {
    super(rows, cost);
    this.phrasing = phrasing;
  }

  /** See {@link Examples#onePassStrength}. */
  double onePass(Examples examples, int label) {
    if (classWeights == null) {
      classWeights = examples.classWeights(rows());
    }
    return examples.onePassStrength(classWeights, label);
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
