/**
 * Chooses the rules: the boosting loop, its searches among words and conjunctions, the significance
 * tests that keep noise out, and pruning.
 */
package org.setwise.rules.boost.grow;
