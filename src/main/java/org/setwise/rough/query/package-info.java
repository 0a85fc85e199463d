/**
 * The query language: Boolean expressions over columns, in three-valued logic. {@link
 * org.setwise.rough.query.Query} parses and evaluates one.
 */
@NullMarked
package org.setwise.rough.query;

import org.jspecify.annotations.NullMarked;
