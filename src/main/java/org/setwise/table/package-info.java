/**
 * The columnar table that hosts convert their data to, a view of one row, and the table of results.
 */
@NullMarked
package org.setwise.table;

import org.jspecify.annotations.NullMarked;
