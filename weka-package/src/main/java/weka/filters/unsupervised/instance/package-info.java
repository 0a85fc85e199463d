/** Setwise's filter, in the package where Weka looks for it. */
@NullMarked
package weka.filters.unsupervised.instance;

import org.jspecify.annotations.NullMarked;
