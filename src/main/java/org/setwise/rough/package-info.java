/**
 * Tolerance rough sets on incomplete tables, after Wu and Hu, <i>Applications of Rough Set
 * Decompositions in Information Retrieval</i> (2010).
 *
 * <p>The {@link org.setwise.rough.ToleranceSettings} say which rows are alike, and a {@link
 * org.setwise.rough.Dominance} which are better. A {@link org.setwise.rough.Granulation} joins the
 * two; granules, classes and approximations are all asked of it.
 */
@NullMarked
package org.setwise.rough;

import org.jspecify.annotations.NullMarked;
