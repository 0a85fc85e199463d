package org.setwise.neighbours;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * For each key, the rows of a {@link Segment} that hold it, with their counts. A key that many rows
 * hold has a full column instead of a list: the JIT turns a loop over it into vector instructions,
 * which take a tenth of the time per row.
 */
final class Postings {
  /** A key held by one row in this many gets a full column. */
  private static final int COLUMN_RATIO = 10;

  private final int size;

  /** A bit for each key that occurs. A key's place in the other arrays is its rank among those. */
  private final long[] present;

  /** How many keys come before each word of {@link #present}. */
  private final int[] ranks;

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
      if (length == keys.length) {
        int capacity = Math.multiplyExact(length, 2);
        keys = Arrays.copyOf(keys, capacity);
        rows = Arrays.copyOf(rows, capacity);
        counts = Arrays.copyOf(counts, capacity);
      }
      keys[length] = key;
      rows[length] = (char) row;
      counts[length++] = (float) count;
      keyLimit = Math.max(keyLimit, key + 1);
    }
  }

  /** A counting sort of the entries by key, in O(entries + largest key). */
  Postings(Builder entries, int size) {
    this.size = size;
    int[] perKey = new int[entries.keyLimit];
    int distinct = 0;
    for (int entry = 0; entry < entries.length; entry++) {
      distinct += perKey[entries.keys[entry]]++ == 0 ? 1 : 0;
    }
    present = new long[(perKey.length + Long.SIZE - 1) / Long.SIZE];
    ranks = new int[present.length];
    columns = new float[distinct][];
    starts = new int[distinct + 1];
    for (int key = 0, place = 0; key < perKey.length; key++) {
      if (key % Long.SIZE == 0) {
        ranks[key / Long.SIZE] = place;
      }
      if (perKey[key] > 0) {
        boolean full = perKey[key] >= size / COLUMN_RATIO + 1;
        present[key / Long.SIZE] |= 1L << key;
        columns[place] = full ? new float[size] : null;
        starts[place + 1] = starts[place] + (full ? 0 : perKey[key]);
        perKey[key] = place++;
      }
    }
    rows = new char[starts[distinct]];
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
    return present.length == 0;
  }

  /** Adds to each row's sum its count of the key, or the cap if that is smaller. */
  void addCapped(int key, float cap, float[] sums) {
    int place = place(key);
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
  float addCurve(int key, Gaps.Curve curve, float error, float[] sums) {
    int place = place(key);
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

  /** The key's place, or -1 if no row holds it. */
  private int place(int key) {
    int word = key / Long.SIZE;
    if (word >= present.length || (present[word] & (1L << key)) == 0) {
      return -1;
    }
    return ranks[word] + Long.bitCount(present[word] & ((1L << key) - 1));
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
