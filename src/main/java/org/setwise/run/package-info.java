/**
 * What every job shares: threads, progress, notes, cancelling, and the errors that a user can mend.
 */
@NullMarked
package org.setwise.run;

import org.jspecify.annotations.NullMarked;
