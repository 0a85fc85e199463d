/** How far the class depends on some columns, and the search for a minimal set of them. */
@NullMarked
package org.setwise.rough.reduct;

import org.jspecify.annotations.NullMarked;
