/**
 * The assignment solver behind {@link org.setwise.hypergraph.Rho2}: equal clades first, then an
 * auction for prices and shortest augmenting paths for the exact matching.
 */
package org.setwise.hypergraph.matching;
