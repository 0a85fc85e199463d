package org.setwise.neighbours;

/** Each row's nearest other rows, nearest first. The arrays are shared: only read them. */
public final class CosineLinks {
  private final int[][] nearest;
  private final float[][] cosines;

  public CosineLinks(int[][] nearest, float[][] cosines) {
    this.nearest = nearest;
    this.cosines = cosines;
  }

  public int rows() {
    return nearest.length;
  }

  public int[] nearest(int row) {
    return nearest[row];
  }

  /** The cosines of a row with its nearest, in their order. */
  public float[] cosines(int row) {
    return cosines[row];
  }
}
