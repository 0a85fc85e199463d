/** Start at {@link org.setwise.Setwise}, which has a method for each usual task. */
@NullMarked
package org.setwise;

import org.jspecify.annotations.NullMarked;
