/**
 * Classification by IF-THEN rules with strengths: the rule model that both learners make, its
 * predictions, explanations and file, and the one-pass learner of Krawczak and Szkatuła (2017,
 * section 4).
 */
@NullMarked
package org.setwise.rules;

import org.jspecify.annotations.NullMarked;
