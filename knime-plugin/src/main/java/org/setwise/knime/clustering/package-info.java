/** Nodes that build and compare clusterings and dendrograms. */
@NullMarked
package org.setwise.knime.clustering;

import org.jspecify.annotations.NullMarked;
