/** What a document search takes from a table. */
package org.setwise.analysis.search;
