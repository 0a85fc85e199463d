package org.setwise.neighbours;

import java.util.Arrays;
import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;

/**
 * Collects the k nearest of the rows that it is offered. As in Weka, every row that ties with the
 * k-th is kept too. For one query, on one thread.
 */
public final class Nearest {
  private static final int FIRST_CAPACITY = 32;

  private final int k;

  /** The k smallest distances, negated so that the largest is on top. */
  private final LongHeap smallest = new LongHeap(FIRST_CAPACITY);

  private double limit;
  private int[] rows = new int[FIRST_CAPACITY];
  private double[] distances = new double[FIRST_CAPACITY];
  private int size;

  public Nearest(int k) {
    this(k, Double.POSITIVE_INFINITY);
  }

  /** Keeps no row that is farther than the radius. */
  public Nearest(int k, double radius) {
    this.k = k;
    this.limit = radius;
  }

  /** The distance above which a row can no longer be among the nearest. */
  public double limit() {
    return limit;
  }

  /** Takes a row that has not been offered before, in O(log k). */
  public void offer(int row, double distance) {
    if (distance > limit) {
      return;
    }
    if (size == rows.length) {
      dropFarRows();
      rows = Arrays.copyOf(rows, Math.max(2 * size, FIRST_CAPACITY));
      distances = Arrays.copyOf(distances, rows.length);
    }
    rows[size] = row;
    distances[size++] = distance;
    long negated = NumericUtils.doubleToSortableLong(-distance);
    if (smallest.size() < k) {
      smallest.push(negated);
    } else if (distance < limit) {
      smallest.updateTop(negated);
    }
    if (smallest.size() == k) {
      limit = -NumericUtils.sortableLongToDouble(smallest.top());
    }
  }

  /** At most k rows: of those that tie with the k-th, the earlier ones. */
  public Neighbours firstK() {
    return sorted(k);
  }

  /** The k nearest, and every row that ties with the k-th. */
  public Neighbours neighbours() {
    return sorted(Integer.MAX_VALUE);
  }

  private Neighbours sorted(int most) {
    dropFarRows();
    double[] ascending = Arrays.copyOf(distances, size);
    Arrays.sort(ascending);
    long[] order = new long[size];
    for (int at = 0; at < size; at++) {
      // Equal distances find the same place, so the row breaks their tie.
      long place = Arrays.binarySearch(ascending, distances[at]);
      order[at] = place << Integer.SIZE | rows[at];
    }
    Arrays.sort(order);
    int[] nearestFirst = new int[Math.min(most, size)];
    Arrays.setAll(nearestFirst, at -> (int) order[at]);
    return new Neighbours(nearestFirst, most < size ? Arrays.copyOf(ascending, most) : ascending);
  }

  private void dropFarRows() {
    int kept = 0;
    for (int at = 0; at < size; at++) {
      if (distances[at] <= limit) {
        rows[kept] = rows[at];
        distances[kept++] = distances[at];
      }
    }
    size = kept;
  }
}
