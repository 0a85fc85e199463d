/** Nodes that treat rows as multisets: rule learning, its model port, and nearest neighbours. */
@NullMarked
package org.setwise.knime.rules;

import org.jspecify.annotations.NullMarked;
