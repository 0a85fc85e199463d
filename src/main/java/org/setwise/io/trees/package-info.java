/** The parsers of Newick, NEXUS and merge tables, behind {@link org.setwise.io.TreeReader}. */
@NullMarked
package org.setwise.io.trees;

import org.jspecify.annotations.NullMarked;
