/** Nearest rows, found through inverted indexes. */
@NullMarked
package org.setwise.neighbours;

import org.jspecify.annotations.NullMarked;
