/** The counts behind {@link org.setwise.rules.OnePassLearner}, and the rules that they give. */
package org.setwise.rules.onepass;
