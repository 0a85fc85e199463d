/** Readers and writers of files: tables, trees, clusterings and results. */
@NullMarked
package org.setwise.io;

import org.jspecify.annotations.NullMarked;
