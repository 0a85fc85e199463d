package org.setwise.rules.boost;

import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rules.Learner;
import org.setwise.rules.RowWeights;

/**
 * What a user may choose about boosted rules. The learner draws no random numbers, so there is no
 * seed.
 */
public record BoostOptions(int maxRules, boolean weightsAreCounts) {
  public static final Option<Integer> MAX_RULES =
      Option.of("max-rules", ValueType.INTEGER, "Most rules")
          .atLeast(0)
          .needs(Learner.OPTION.is(Learner.BOOSTED))
          .means("The most rules that the model may have; with 0 the learner stops by itself.")
          .byDefault(0);

  public static final BoostOptions DEFAULTS = of(Settings.NONE);

  public BoostOptions {
    MAX_RULES.check(maxRules);
  }

  public BoostOptions(int maxRules) {
    this(maxRules, false);
  }

  public static BoostOptions of(Settings settings) {
    return new BoostOptions(settings.get(MAX_RULES), settings.get(RowWeights.ARE_COUNTS));
  }
}
