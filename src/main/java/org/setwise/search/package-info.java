/**
 * Document retrieval through granules, after Wu and Hu, <i>Applications of Rough Set Decompositions
 * in Information Retrieval</i> (2010).
 *
 * <p>A {@link org.setwise.search.WordIndex} ranks by Lucene's BM25. A {@link
 * org.setwise.search.GranuleIndex} adds each document's SU granule, and ranks a document by the
 * words of its granule as well as its own. Documents are known by their row numbers.
 */
@NullMarked
package org.setwise.search;

import org.jspecify.annotations.NullMarked;
