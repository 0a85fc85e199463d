package org.setwise.search;

/**
 * One document of a ranking.
 *
 * @param document its row
 * @param score higher is better; comparable only within one ranking
 * @param match the best-ranked match whose granule brought it in, or itself if it matched
 */
public record Hit(int document, float score, int match) {
  /** Whether the document answers the query by its own words. */
  public boolean matched() {
    return match == document;
  }
}
