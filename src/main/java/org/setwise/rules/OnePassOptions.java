package org.setwise.rules;

import java.util.Objects;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;

/**
 * The choices of the one-pass learner.
 *
 * @param asPublished whether to follow section 4 of the paper to the letter: raw counts, every
 *     numeric column a count, and the strongest matching rule decides
 */
public record OnePassOptions(boolean asPublished, double alpha, boolean weightsAreCounts) {
  /** The paper's step 4. */
  public static final Option<Double> ALPHA =
      Option.of("alpha", ValueType.NUMBER, "Alpha")
          .between(0, 1)
          .needs(Learner.OPTION.is(Learner.ONE_PASS), Learner.OPTION.is(Learner.AS_PUBLISHED))
          .means("The least perturbation that makes a rule; without it 0, or 0.7 as published.")
          .optional();

  /** Counts against expectation, and keeps every rule. */
  public static final OnePassOptions DEFAULTS = new OnePassOptions(false, 0);

  /** The paper's method with the threshold of its example. */
  public static final OnePassOptions AS_PUBLISHED = new OnePassOptions(true, 0.7);

  public OnePassOptions {
    ALPHA.check(alpha);
  }

  public OnePassOptions(boolean asPublished, double alpha) {
    this(asPublished, alpha, false);
  }

  public static OnePassOptions of(Settings settings) {
    OnePassOptions usual =
        settings.get(Learner.OPTION) == Learner.AS_PUBLISHED ? AS_PUBLISHED : DEFAULTS;
    return new OnePassOptions(
        usual.asPublished,
        Objects.requireNonNullElse(settings.find(ALPHA), usual.alpha),
        settings.get(RowWeights.ARE_COUNTS));
  }
}
