/**
 * The training rows as the boosted learner reads them: binned columns, the rows of each word, and
 * the premises that can be made of those.
 */
package org.setwise.rules.boost.data;
