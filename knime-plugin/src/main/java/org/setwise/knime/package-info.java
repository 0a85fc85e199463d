/**
 * What every node shares: KNIME tables to the engine's and back, settings, progress, errors and the
 * report view. Nodes only translate; the work is in {@link org.setwise.analysis}.
 */
@NullMarked
package org.setwise.knime;

import org.jspecify.annotations.NullMarked;
