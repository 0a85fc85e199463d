package org.setwise.rough;

/** Where a member y of a granule of x stands beside x (Wu and Hu, section V). */
public enum Part {
  /** G+: y dominates x, and x does not dominate y. */
  BETTER('+'),
  /** G-: x dominates y, and y does not dominate x. */
  WORSE('-'),
  /** G0: a tie, or better on one criterion and worse on another. */
  SAME('0');

  final char sign;

  Part(char sign) {
    this.sign = sign;
  }
}
