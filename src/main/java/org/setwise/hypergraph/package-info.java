/**
 * Distances between clusterings and between trees, after Karoński and Palka, "On
 * Marczewski-Steinhaus type distance between hypergraphs", Zastosowania Matematyki 16 (1977).
 *
 * <p>{@link org.setwise.hypergraph.Clustering} and {@link org.setwise.hypergraph.Tree} are the two
 * kinds of hypergraph. Both are immutable, and nothing here recurses on the depth of a tree.
 */
@NullMarked
package org.setwise.hypergraph;

import org.jspecify.annotations.NullMarked;
