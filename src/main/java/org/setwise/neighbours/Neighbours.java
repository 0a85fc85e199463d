package org.setwise.neighbours;

/** The answer to one query: stored rows with their distances, nearest first, ties by row. */
public record Neighbours(int[] rows, double[] distances) {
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
}
