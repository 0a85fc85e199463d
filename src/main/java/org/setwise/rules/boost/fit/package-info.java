/**
 * Fits the strengths of given rules: the softmax loss, its elastic net penalty and coordinate
 * descent. The result becomes a {@link org.setwise.rules.RuleModel}.
 */
package org.setwise.rules.boost.fit;
