package org.setwise.clustering;

/** The symmetric distances between some items. Several threads may read them at once. */
public interface Distances {
  /** The number of items. */
  int size();

  /**
   * Sets {@code out[other]} to the distance between {@code item} and each other item from {@code
   * from} up to, but without, {@code to}. All of those come before {@code item}.
   */
  void fill(int item, int from, int to, double[] out);

  /** The distances between some of the items, given in ascending order. */
  Distances select(int[] items);
}
