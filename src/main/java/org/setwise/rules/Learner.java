package org.setwise.rules;

import org.setwise.options.Option;
import org.setwise.options.ValueType;

/** The ways to learn rules. */
public enum Learner {
  /** Few rules of up to three conditions: the most accurate. */
  BOOSTED,
  /** A rule for each value, from one pass over the rows: the fastest. */
  ONE_PASS,
  /** The one-pass rules exactly as Krawczak and Szkatuła published them. */
  AS_PUBLISHED;

  public static final Option<Learner> OPTION =
      Option.of("learner", ValueType.choice(Learner.class), "Learner")
          .means("Boosted rules are the most accurate, and one-pass rules the fastest.")
          .byDefault(BOOSTED);
}
