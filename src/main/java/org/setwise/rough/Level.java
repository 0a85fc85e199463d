package org.setwise.rough;

import org.setwise.options.Option;
import org.setwise.options.ValueType;

/** The three sizes of granule around a row x, widest first (Wu and Hu, section IV). */
public enum Level {
  /** All rows tolerant of x: the union of the maximal compatible classes that hold x. */
  SU,
  /** Each maximal compatible class that holds x. A row may have many such granules. */
  SC,
  /** The intersection of those classes: the rows tolerant of all of SU(x). */
  SL;

  public static final Option<Level> OPTION =
      Option.of("level", ValueType.choice(Level.class), "Granule")
          .means(
              "A row's granule: su is all rows like it, sc each maximal class that holds it, and sl"
                  + " the rows in all of those classes.")
          .byDefault(SU);
}
