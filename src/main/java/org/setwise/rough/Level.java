package org.setwise.rough;

/** The three sizes of granule around a row x, widest first (Wu and Hu, section IV). */
public enum Level {
  /** All rows tolerant of x: the union of the maximal compatible classes that hold x. */
  SU,
  /** Each maximal compatible class that holds x. A row may have many such granules. */
  SC,
  /** The intersection of those classes: the rows tolerant of all of SU(x). */
  SL
}
