/** The exact nearest rows under a multiset distance. */
@NullMarked
package org.setwise.neighbours;

import org.jspecify.annotations.NullMarked;
