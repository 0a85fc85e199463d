/** What the rough-set analyses share. */
@NullMarked
package org.setwise.analysis.rough;

import org.jspecify.annotations.NullMarked;
