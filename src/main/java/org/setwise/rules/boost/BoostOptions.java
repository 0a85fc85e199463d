package org.setwise.rules.boost;

import org.setwise.options.OptionException;

/**
 * What a user may choose about boosted rules. The learner draws no random numbers, so there is no
 * seed.
 *
 * @param maxRules the most rules that the model may have, or 0 to let the learner stop by itself
 * @param weightsAreCounts whether a row of weight 3 is three rows; see {@link
 *     org.setwise.rules.RowWeights}
 */
public record BoostOptions(int maxRules, boolean weightsAreCounts) {
  public static final BoostOptions DEFAULTS = new BoostOptions(0);

  public BoostOptions {
    OptionException.check(
        maxRules >= 0, "max-rules must be 1 or more, or 0 for no limit, not " + maxRules);
  }

  public BoostOptions(int maxRules) {
    this(maxRules, false);
  }
}
