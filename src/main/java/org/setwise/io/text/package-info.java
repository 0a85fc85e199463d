/** The lines of a text file, for the readers of formats that have one thing on each. */
@NullMarked
package org.setwise.io.text;

import org.jspecify.annotations.NullMarked;
