/** Setwise's neighbour search, in the package where Weka looks for it. */
@NullMarked
package weka.core.neighboursearch;

import org.jspecify.annotations.NullMarked;
