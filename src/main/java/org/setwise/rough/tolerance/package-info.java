/**
 * Which rows of a table are alike: each column as ranks on a scale, and the indexes that find
 * tolerant rows without trying every pair.
 */
package org.setwise.rough.tolerance;
