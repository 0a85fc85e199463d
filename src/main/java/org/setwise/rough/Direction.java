package org.setwise.rough;

/** Which values of a column are the better ones. */
public enum Direction {
  /** Higher numbers, or later values of an order. */
  MORE,
  /** Lower numbers, or earlier values of an order. */
  LESS,
  /** The column is no criterion. */
  NEITHER
}
