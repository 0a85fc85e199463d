package org.setwise.hypergraph.matching;

import java.util.Arrays;

/**
 * A binary heap of numbers by {@code double} keys, without boxing. A number may enter twice. It is
 * written by hand because with a PriorityQueue, comparing deep trees takes up to a fifth longer.
 */
final class MinHeap {
  private double[] keys = new double[64];
  private int[] values = new int[64];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void clear() {
    size = 0;
  }

  double leastKey() {
    return keys[0];
  }

  int least() {
    return values[0];
  }

  void add(double key, int value) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    siftUp(size++, key, value);
  }

  /** Sinks the hole to the bottom first: that needs one comparison a level and no branch. */
  int removeLeast() {
    int least = values[0];
    int last = --size;
    int hole = 0;
    for (int child = 1; child < last; child = 2 * hole + 1) {
      child += keys[child + 1] < keys[child] ? 1 : 0;
      keys[hole] = keys[child];
      values[hole] = values[child];
      hole = child;
    }
    if (hole < last) {
      siftUp(hole, keys[last], values[last]);
    }
    return least;
  }

  private void siftUp(int from, double key, int value) {
    int hole = from;
    while (hole > 0 && keys[(hole - 1) >> 1] > key) {
      int parent = (hole - 1) >> 1;
      keys[hole] = keys[parent];
      values[hole] = values[parent];
      hole = parent;
    }
    keys[hole] = key;
    values[hole] = value;
  }
}
