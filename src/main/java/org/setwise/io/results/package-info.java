/** Cells as text, behind {@link org.setwise.io.ResultWriter}. */
package org.setwise.io.results;
