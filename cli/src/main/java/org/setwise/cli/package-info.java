/** The setwise command: each subcommand reads files, calls one analysis and writes its result. */
@NullMarked
package org.setwise.cli;

import org.jspecify.annotations.NullMarked;
