package org.setwise.rules;

import org.jspecify.annotations.Nullable;
import org.setwise.options.OptionException;

/**
 * The choices of the one-pass learner.
 *
 * @param asPublished whether to follow section 4 of the paper to the letter: raw counts, every
 *     numeric column a count, and the strongest matching rule decides
 * @param alpha the least perturbation, from 0 to 1, that makes a rule (the paper's step 4)
 * @param weightsAreCounts whether a row of weight 3 is three rows; see {@link RowWeights}
 */
public record OnePassOptions(boolean asPublished, double alpha, boolean weightsAreCounts) {
  /** Counts against expectation, and keeps every rule. */
  public static final OnePassOptions DEFAULTS = new OnePassOptions(false, 0);

  /** The paper's method with the threshold of its example. */
  public static final OnePassOptions AS_PUBLISHED = new OnePassOptions(true, 0.7);

  public OnePassOptions {
    OptionException.check(alpha >= 0 && alpha <= 1, "alpha must be from 0 to 1, not " + alpha);
  }

  public OnePassOptions(boolean asPublished, double alpha) {
    this(asPublished, alpha, false);
  }

  public OnePassOptions withWeightsAsCounts(boolean areCounts) {
    return new OnePassOptions(asPublished, alpha, areCounts);
  }

  /** The options of a user who may have left alpha to its default for the method. */
  public static OnePassOptions of(boolean asPublished, @Nullable Double alpha) {
    OnePassOptions usual = asPublished ? AS_PUBLISHED : DEFAULTS;
    return alpha == null ? usual : new OnePassOptions(asPublished, alpha);
  }
}
