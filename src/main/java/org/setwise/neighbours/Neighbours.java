package org.setwise.neighbours;

/** The answer to one query: stored rows with their distances, nearest first, ties by row. */
public final class Neighbours {
  private final int[] rows;
  private final double[] distances;

  Neighbours(int[] rows, double[] distances) {
    this.rows = rows;
    this.distances = distances;
  }

  public int size() {
    return rows.length;
  }

  /** The stored row at this place, counted from 0. */
  public int row(int place) {
    return rows[place];
  }

  public double distance(int place) {
    return distances[place];
  }

  /** All the distances, in an array that the caller may change. */
  public double[] distances() {
    return distances.clone();
  }
}
