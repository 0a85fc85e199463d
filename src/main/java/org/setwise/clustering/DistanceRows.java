package org.setwise.clustering;

/** Computes the lower triangle of a distance matrix, part of a row at a time. */
@FunctionalInterface
public interface DistanceRows {
  /**
   * Sets {@code out[other]} to the finite distance between {@code item} and each other item from
   * {@code from} up to, but without, {@code to}. All of those come before {@code item}.
   */
  void fill(int item, int from, int to, double[] out);
}
