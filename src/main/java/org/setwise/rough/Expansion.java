package org.setwise.rough;

import java.util.Comparator;
import java.util.List;

/**
 * What the granules of some matching rows add to them (Wu and Hu, section VI).
 *
 * @param additions each row that is no match but lies in the granule of one, once, by row number
 */
public record Expansion(List<Addition> additions) {
  public Expansion {
    additions = additions.stream().sorted(Comparator.comparingInt(Addition::row)).toList();
  }

  /**
   * One added row.
   *
   * @param row the row that was added
   * @param match the first match, in the order given, whose granule holds it
   * @param part how the row stands beside that match
   */
  public record Addition(int row, int match, Part part) {}
}
