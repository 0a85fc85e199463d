package org.setwise.multiset;

import org.setwise.options.Choices;

/** How the cells of numeric columns become a multiset's counts. */
public enum NumberUse {
  /**
   * As counts where they plainly are counts, and otherwise as measurements. No count is negative or
   * a date. Counts are:
   *
   * <ul>
   *   <li>columns named {@code group=value};
   *   <li>a group that the user chose, if its numbers are all whole or at least half zero;
   *   <li>other columns that together are mostly zeros, if none has three quarters of their sum.
   *       Those that are hardly ever zero stay measurements if they have that much, or if they hold
   *       finer numbers than the rest.
   * </ul>
   */
  AUTO,
  /** One multiset of the numbers as they are. A negative one is an error. */
  COUNTS,
  /** A multiset for each column, scaled to its range: see {@link MeasurementPart}. */
  MEASUREMENTS;

  /** The word that users type, which Weka's options take from here. */
  @Override
  public String toString() {
    return Choices.word(this);
  }
}
