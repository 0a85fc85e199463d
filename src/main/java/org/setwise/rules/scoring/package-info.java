/** Finds the rules of a model that hold for a row, and adds up their strengths. */
@NullMarked
package org.setwise.rules.scoring;

import org.jspecify.annotations.NullMarked;
