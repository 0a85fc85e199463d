/** What a document search takes from a table. */
@NullMarked
package org.setwise.analysis.search;

import org.jspecify.annotations.NullMarked;
