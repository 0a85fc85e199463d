package org.setwise.multiset;

import org.setwise.run.Choices;

/** How the cells of numeric columns become a multiset's counts. */
public enum NumberUse {
  /**
   * As counts when none is negative or a date, and all are whole or at least half are zero;
   * otherwise as measurements. The columns of one multiset are judged together.
   */
  AUTO,
  /** As they are. A negative one is an error. */
  COUNTS,
  /** Each column scaled to its range in the stored rows; what lies below that range counts 0. */
  MEASUREMENTS;

  /** The word that users type, which Weka's options take from here. */
  @Override
  public String toString() {
    return Choices.word(this);
  }
}
