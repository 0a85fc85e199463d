/**
 * Weka's option handling, made from the engine's declarations. {@link
 * org.setwise.weka.options.Scheme} lists each scheme's options, and the build writes a base class
 * for it with a bean property for each.
 */
@NullMarked
package org.setwise.weka.options;

import org.jspecify.annotations.NullMarked;
