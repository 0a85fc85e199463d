/** The parsers of Newick, NEXUS and merge tables, behind {@link org.setwise.io.TreeReader}. */
package org.setwise.io.trees;
