/** Nodes for rough sets on incomplete tables, and for document search. */
@NullMarked
package org.setwise.knime.rough;

import org.jspecify.annotations.NullMarked;
