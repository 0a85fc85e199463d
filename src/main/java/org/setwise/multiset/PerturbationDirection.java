package org.setwise.multiset;

import org.setwise.options.Choices;

/** Which perturbation is taken as the distance from a first object to a second. */
public enum PerturbationDirection {
  /** The sum of the two directions, which is symmetric. */
  BOTH,
  /** The first perturbs the second: 0 when the second contains the first. */
  FORWARD,
  /** The second perturbs the first: 0 when the first contains the second. */
  BACKWARD;

  /** This direction's distance, given the two perturbations. */
  public double of(double forward, double backward) {
    return this == BOTH ? forward + backward : this == FORWARD ? forward : backward;
  }

  /** The word that users type, which Weka's options take from here. */
  @Override
  public String toString() {
    return Choices.word(this);
  }
}
