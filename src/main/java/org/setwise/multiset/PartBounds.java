package org.setwise.multiset;

/** Lower bounds of the measures between one part of a query and every row of a segment. */
interface PartBounds {
  /** The rounding error that each term may add to a few sums of floats, as a share of them. */
  float ERROR_PER_TERM = 2 * Math.ulp(1f);

  /** The operations on a row besides one for each key and each part. */
  int OTHER_TERMS = 16;

  /**
   * Adds a share of a lower bound of each row's measure to its sum. For a part of many multisets it
   * bounds their mean, in which those that the row is missing count as 0.
   */
  void addMeasures(
      Perturbation perturbation, PerturbationDirection direction, double share, float[] sums);
}
