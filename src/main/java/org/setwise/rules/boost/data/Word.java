package org.setwise.rules.boost.data;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.rules.Condition;

/**
 * A value that a row holds or lacks: a word, two adjacent words, or a count of a wide sparse table.
 * Its strength is scaled to each row's length. There is one instance for each value.
 */
public final class Word extends Premise {
  /** Makes the condition on demand, as few words end up in the model. */
  private final Function<Boolean, Condition> condition;

  /** Counted when first needed, which for most words is never. One thread has a word at a time. */
  private double @Nullable [] classWeights;

  public Word(int[] rows, double logChoices, Function<Boolean, Condition> condition) {
    super(rows, logChoices);
    this.condition = condition;
  }

  /** See {@link TrainingSet#onePassStrength}. */
  public double onePass(TrainingSet training, int label) {
    if (classWeights == null) {
      classWeights = training.classWeights(rows());
    }
    return training.onePassStrength(classWeights, label);
  }

  @Override
  public List<Condition> conditions() {
    return List.of(condition(true));
  }

  /** The condition that a row holds the value, or that it lacks it. */
  Condition condition(boolean present) {
    return condition.apply(present);
  }
}
