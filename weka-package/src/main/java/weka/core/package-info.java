/** Setwise's distance function, in the package where Weka looks for it. */
@NullMarked
package weka.core;

import org.jspecify.annotations.NullMarked;
