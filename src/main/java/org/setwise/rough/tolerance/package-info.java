/**
 * Which rows of a table are alike: each column as ranks on a scale, and the indexes that find
 * tolerant rows without trying every pair.
 */
@NullMarked
package org.setwise.rough.tolerance;

import org.jspecify.annotations.NullMarked;
