/** What the comparisons of clusterings and of trees share: their inputs, pairs and scores. */
@NullMarked
package org.setwise.analysis.comparing;

import org.jspecify.annotations.NullMarked;
