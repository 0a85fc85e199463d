/**
 * How CSV, TSV, xlsx and JSON Lines become cells, and cells become typed columns. Users call {@link
 * org.setwise.io.CsvTableReader}.
 */
package org.setwise.io.csv;
