/** Setwise's rule classifiers, in the package where Weka looks for them. */
@NullMarked
package weka.classifiers.rules;

import org.jspecify.annotations.NullMarked;
