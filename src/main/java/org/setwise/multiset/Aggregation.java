package org.setwise.multiset;

import org.setwise.options.Choices;

/** The five ways of making one measure from those of an object's multisets (section 3.2). */
public enum Aggregation {
  MINIMUM,
  MAXIMUM,
  MEAN,
  /** Divides by the sum of the weights; the paper divides by their number, and can pass 1. */
  WEIGHTED_MEAN,
  /** The mean of the measures raised to an exponent, raised to its inverse. */
  POWER_MEAN;

  /** The word that users type, which Weka's options take from here. */
  @Override
  public String toString() {
    return Choices.word(this);
  }
}
