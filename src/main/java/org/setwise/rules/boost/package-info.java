/**
 * Boosted perturbation rules: a softmax model over IF-THEN rules, grown by repeating the
 * perturbation step on the rows that the model still gets wrong. {@link
 * org.setwise.rules.boost.BoostedLearner} is the entry point.
 */
@NullMarked
package org.setwise.rules.boost;

import org.jspecify.annotations.NullMarked;
