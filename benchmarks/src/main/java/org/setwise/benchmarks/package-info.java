/** Setwise beside its peers, on the same inputs in the same run. */
@NullMarked
package org.setwise.benchmarks;

import org.jspecify.annotations.NullMarked;
