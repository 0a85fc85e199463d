/** The lines of a text file, for the readers of formats that have one thing on each. */
package org.setwise.io.text;
