package org.setwise.multiset;

import org.apache.lucene.util.ArrayUtil;

/**
 * What one row holds in a {@link SpacePart}, as keys with counts: what an inverted index needs. A
 * buffer to reuse, on one thread.
 *
 * <p>For two rows, the sum over equal keys of the smaller count is at least the size of their
 * intersection. A missing cell is a key with the count NaN; the other row's count at that key is
 * then no part of its size. A {@link MeasurementPart} lists positions in place of counts.
 */
final class Entries {
  private int[] keys = new int[16];
  private double[] counts = new double[16];
  private int length;
  private double size;
  private double weight;

  /** The number of keys. One may occur more than once. */
  int length() {
    return length;
  }

  int key(int entry) {
    return keys[entry];
  }

  double count(int entry) {
    return counts[entry];
  }

  /** The row's size in the part. */
  double size() {
    return size;
  }

  /** The weight of the part's multisets that the row can be compared on: 0 if all is missing. */
  double weight() {
    return weight;
  }

  void clear() {
    length = 0;
    size = 0;
    weight = 0;
  }

  /** Adds a key whose count is part of the size, unless it is missing. */
  void add(int key, double count) {
    addUnsized(key, count);
    size += Double.isNaN(count) ? 0 : count;
  }

  void addUnsized(int key, double count) {
    if (length == keys.length) {
      keys = ArrayUtil.growExact(keys, 2 * length);
      counts = ArrayUtil.growExact(counts, 2 * length);
    }
    keys[length] = key;
    counts[length++] = count;
  }

  /** The number of missing cells. */
  int missing() {
    int missing = 0;
    for (int entry = 0; entry < length; entry++) {
      missing += Double.isNaN(counts[entry]) ? 1 : 0;
    }
    return missing;
  }

  void setWeight(double known) {
    weight = known;
  }
}
