package org.setwise.rough;

/** How the similarities of the columns decide whether two rows are tolerant (section III). */
public enum Combination {
  /** Every column is similar. */
  ALL,
  /** At least half of the columns are similar. */
  HALF,
  /** The similarities add up to at least a threshold. */
  SUM
}
