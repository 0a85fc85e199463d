/** Setwise's attribute evaluators, in the package where Weka looks for them. */
@NullMarked
package weka.attributeSelection;

import org.jspecify.annotations.NullMarked;
