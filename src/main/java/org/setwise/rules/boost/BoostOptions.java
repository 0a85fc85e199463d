package org.setwise.rules.boost;

import org.setwise.run.OptionException;

/**
 * What a user may choose about boosted rules. The learner draws no random numbers, so there is no
 * seed.
 *
 * @param maxRules the most rules that the model may have, or 0 to let the learner stop by itself
 */
public record BoostOptions(int maxRules) {
  public static final BoostOptions DEFAULTS = new BoostOptions(0);

  public BoostOptions {
    OptionException.check(
        maxRules >= 0, "max-rules must be 1 or more, or 0 for no limit, not " + maxRules);
  }
}
