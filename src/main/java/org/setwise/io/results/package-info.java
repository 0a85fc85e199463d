/** Cells as text, behind {@link org.setwise.io.ResultWriter}. */
@NullMarked
package org.setwise.io.results;

import org.jspecify.annotations.NullMarked;
