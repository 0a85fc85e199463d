/** What the comparisons of clusterings and of trees share: their inputs, pairs and scores. */
package org.setwise.analysis.comparing;
