/** What the distances between rows and their neighbours share. */
@NullMarked
package org.setwise.analysis.rows;

import org.jspecify.annotations.NullMarked;
