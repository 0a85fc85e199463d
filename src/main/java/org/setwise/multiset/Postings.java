package org.setwise.multiset;

import java.util.Arrays;
import java.util.Objects;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;

/**
 * For each key, the rows of a {@link Segment} that hold it, with their counts. A key that many rows
 * hold has a full column instead of a list: the JIT turns a loop over it into vector instructions,
 * which take a tenth of the time per row.
 */
final class Postings {
  /** A key held by one row in this many gets a full column. */
  private static final int COLUMN_RATIO = 10;

  private final int size;

  /** The keys that occur, ascending. A key's place here is its place in the other arrays. */
  private final int[] keys;

  private final float[] @Nullable [] columns;
  private final int[] starts;
  private final char[] rows;
  private final float[] counts;

  /** Collects entries, in ascending order of rows. */
  static final class Builder {
    private int[] keys = new int[64];
    private char[] rows = new char[64];
    private float[] counts = new float[64];
    private int length;
    private int keyLimit;

    void add(int key, int row, double count) {
      keys = ArrayUtil.grow(keys, length + 1);
      rows = ArrayUtil.grow(rows, length + 1);
      counts = ArrayUtil.grow(counts, length + 1);
      keys[length] = key;
      rows[length] = (char) row;
      counts[length++] = (float) count;
      keyLimit = Math.max(keyLimit, key + 1);
    }
  }

  /** A counting sort of the entries by key, in O(entries + largest key). */
  Postings(Builder entries, int size) {
    this.size = size;
    int[] perKey = IntArrays.counts(Arrays.copyOf(entries.keys, entries.length), entries.keyLimit);
    keys = IntArrays.where(perKey.length, key -> perKey[key] > 0);
    columns = new float[keys.length][];
    starts = new int[keys.length + 1];
    for (int place = 0; place < keys.length; place++) {
      int holders = perKey[keys[place]];
      boolean full = holders > size / COLUMN_RATIO;
      columns[place] = full ? new float[size] : null;
      starts[place + 1] = starts[place] + (full ? 0 : holders);
      perKey[keys[place]] = place;
    }
    rows = new char[starts[keys.length]];
    counts = new float[rows.length];
    int[] next = starts.clone();
    for (int entry = 0; entry < entries.length; entry++) {
      int place = perKey[entries.keys[entry]];
      float[] column = columns[place];
      if (column == null) {
        rows[next[place]] = entries.rows[entry];
        counts[next[place]++] = entries.counts[entry];
      } else {
        column[entries.rows[entry]] += entries.counts[entry];
      }
    }
  }

  boolean isEmpty() {
    return keys.length == 0;
  }

  /** Adds to each row's sum its count of the key, or the cap if that is smaller. */
  void addCapped(int key, float cap, float[] sums) {
    int place = Arrays.binarySearch(keys, key);
    if (place < 0) {
      return;
    }
    if (starts[place] < starts[place + 1]) {
      addListed(starts[place], starts[place + 1], cap, sums);
    } else {
      addColumn(Objects.requireNonNull(columns[place]), size, cap, sums);
    }
  }

  /**
   * Adds to each row's sum the curve's value at its count of the key, less an amount that is the
   * same for all rows. Returns that amount.
   *
   * @param error the rounding error of a sum, as a share of its largest value
   */
  float addCurve(int key, MeasurementBounds.Curve curve, float error, float[] sums) {
    int place = Arrays.binarySearch(keys, key);
    float atZero = curve.at(0);
    if (place < 0) {
      return atZero;
    }
    float[] column = columns[place];
    if (column != null) {
      return curve.addAll(column, size, error, sums);
    }
    for (int at = starts[place]; at < starts[place + 1]; at++) {
      sums[rows[at]] += curve.at(counts[at]) - atZero;
    }
    return atZero;
  }

  private void addListed(int from, int to, float cap, float[] sums) {
    for (int at = from; at < to; at++) {
      sums[rows[at]] += Math.min(counts[at], cap);
    }
  }

  private static void addColumn(float[] column, int size, float cap, float[] sums) {
    for (int row = 0; row < size; row++) {
      sums[row] += Math.min(column[row], cap);
    }
  }
}
