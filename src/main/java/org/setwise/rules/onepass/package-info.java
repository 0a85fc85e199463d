/** The counts behind {@link org.setwise.rules.OnePassLearner}, and the rules that they give. */
@NullMarked
package org.setwise.rules.onepass;

import org.jspecify.annotations.NullMarked;
