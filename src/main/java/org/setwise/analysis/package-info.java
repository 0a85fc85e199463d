/** One class for each user task: tables and validated options in, result tables and notes out. */
@NullMarked
package org.setwise.analysis;

import org.jspecify.annotations.NullMarked;
