package org.setwise.clustering;

/** The symmetric distances between some items. Several threads may read them at once. */
public interface Distances extends DistanceRows {
  /** The number of items. */
  int size();

  /** The distances between some of the items, given in ascending order. */
  Distances select(int[] items);
}
