/**
 * Boosted perturbation rules: an ensemble of IF-THEN rules, learned by gradient boosting of the
 * softmax loss. {@link org.setwise.rules.boost.BoostedLearner} is the entry point.
 */
@NullMarked
package org.setwise.rules.boost;

import org.jspecify.annotations.NullMarked;
