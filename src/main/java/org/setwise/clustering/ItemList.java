package org.setwise.clustering;

import java.util.Arrays;

/** The items that a linkage has yet to merge, in ascending order. */
final class ItemList {
  /** The items, in the first {@link #size} places; not a copy. */
  final int[] items;

  private int size;

  /** All the items from 0 up to, but without, {@code size}. */
  ItemList(int size) {
    this.items = new int[size];
    this.size = size;
    Arrays.setAll(items, item -> item);
  }

  int size() {
    return size;
  }

  /** How many listed items are smaller than this one: its place, if it is listed. */
  int countBefore(int item) {
    int place = Arrays.binarySearch(items, 0, size, item);
    return place < 0 ? -place - 1 : place;
  }

  /** Takes an item out, and with it its place in an array that is parallel to this list. */
  void remove(int item, double[] parallel) {
    removeFrom(item, parallel);
    int place = countBefore(item);
    System.arraycopy(items, place + 1, items, place, --size - place);
  }

  /** Takes the place of an item that is about to be removed out of a parallel array. */
  void removeFrom(int item, double[] parallel) {
    int place = countBefore(item);
    System.arraycopy(parallel, place + 1, parallel, place, size - 1 - place);
  }
}
