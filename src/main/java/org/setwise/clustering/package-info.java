/**
 * Hierarchical clustering by six linkages, and the stability of any clustering under resampling.
 * {@link org.setwise.clustering.Linkage} turns {@link org.setwise.clustering.Distances} into a
 * {@link org.setwise.clustering.Dendrogram}; {@link org.setwise.clustering.Bootstrap} tells which
 * clusters would be found again.
 */
@NullMarked
package org.setwise.clustering;

import org.jspecify.annotations.NullMarked;
