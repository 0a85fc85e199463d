package org.setwise.rules.boost.grow;

import java.util.List;
import org.setwise.rules.boost.data.Premise;
import org.setwise.rules.boost.fit.CoordinateDescent;

/** The weak learner: finds premises for new rules from the current gradients. */
interface RuleSearch {
  /** Premises that may lower the open class's loss by more than their penalty, best first. */
  List<? extends Premise> propose(CoordinateDescent descent);

  /** Whether it has columns left to try, so that a round without gain is no reason to stop. */
  default boolean isExploring() {
    return false;
  }
}
