/** The JSON in which models and counts are stored. */
@NullMarked
package org.setwise.rules.store;

import org.jspecify.annotations.NullMarked;
