package org.setwise.internal;

import java.util.Arrays;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;

/**
 * Selects the k items with the smallest keys from those that it is offered. Every item that ties
 * with the k-th is kept too, as Weka keeps neighbours. For one thread.
 */
public final class TopK {
  private static final int FIRST_CAPACITY = 32;

  private final int k;

  /** The k smallest keys, negated so that the largest is on top. */
  private final LongHeap smallest = new LongHeap(FIRST_CAPACITY);

  private double limit;
  private int[] items = new int[FIRST_CAPACITY];
  private double[] keys = new double[FIRST_CAPACITY];
  private int size;

  /** Items by ascending key; of equal keys, the smaller item comes first. */
  public record Ranking(int[] items, double[] keys) {
    public int size() {
      return items.length;
    }
  }

  public TopK(int k) {
    this(k, Double.POSITIVE_INFINITY);
  }

  /** Keeps no item whose key is above the limit. */
  public TopK(int k, double limit) {
    this.k = k;
    this.limit = limit;
  }

  /** The key above which an item can no longer be selected. */
  public double limit() {
    return limit;
  }

  /** Takes an item that has not been offered before, in O(log k). */
  public void offer(int item, double key) {
    if (key > limit) {
      return;
    }
    if (size == items.length) {
      dropAboveLimit();
      items = Arrays.copyOf(items, Math.max(2 * size, FIRST_CAPACITY));
      keys = Arrays.copyOf(keys, items.length);
    }
    items[size] = item;
    keys[size++] = key;
    long negated = NumericUtils.doubleToSortableLong(-key);
    if (smallest.size() < k) {
      smallest.push(negated);
    } else if (key < limit) {
      smallest.updateTop(negated);
    }
    if (smallest.size() == k) {
      limit = -NumericUtils.sortableLongToDouble(smallest.top());
    }
  }

  /** At most k items: of those that tie with the k-th, the earlier ones. */
  public Ranking firstK() {
    return sorted(k);
  }

  /** The k items, and every item that ties with the k-th. */
  public Ranking withTies() {
    return sorted(Integer.MAX_VALUE);
  }

  private Ranking sorted(int most) {
    dropAboveLimit();
    double[] ascending = Arrays.copyOf(keys, size);
    Arrays.sort(ascending);
    long[] order = new long[size];
    for (int at = 0; at < size; at++) {
      // Equal keys find the same place, so the item breaks their tie.
      long place = Arrays.binarySearch(ascending, keys[at]);
      order[at] = place << Integer.SIZE | items[at];
    }
    Arrays.sort(order);
    int[] sorted = new int[Math.min(most, size)];
    Arrays.setAll(sorted, at -> (int) order[at]);
    return new Ranking(sorted, most < size ? Arrays.copyOf(ascending, most) : ascending);
  }

  private void dropAboveLimit() {
    int kept = 0;
    for (int at = 0; at < size; at++) {
      if (keys[at] <= limit) {
        items[kept] = items[at];
        keys[kept++] = keys[at];
      }
    }
    size = kept;
  }
}
