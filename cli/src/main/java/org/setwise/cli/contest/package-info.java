/** Classifiers trained and tested on identical folds, scored and compared. */
@NullMarked
package org.setwise.cli.contest;

import org.jspecify.annotations.NullMarked;
