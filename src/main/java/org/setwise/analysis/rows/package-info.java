/** What the distances between rows and their neighbours share. */
package org.setwise.analysis.rows;
