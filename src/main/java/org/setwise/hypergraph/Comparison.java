package org.setwise.hypergraph;

/**
 * The distance between two clusterings or two trees, with the matching behind it. For clusterings
 * each cluster is matched to its nearest; for trees the matching is one to one, and the two
 * directions list the same pairs.
 *
 * @param distance rho1 or rho2, from 0 to 1
 * @param forward the partner in the second of each edge of the first
 * @param backward the partner in the first of each edge of the second
 */
public record Comparison(double distance, Matches forward, Matches backward) {}
