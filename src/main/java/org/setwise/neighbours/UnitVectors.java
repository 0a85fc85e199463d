package org.setwise.neighbours;

/**
 * Sparse rows of positive weights, each of length 1 or empty, so that a dot product is a cosine.
 */
public final class UnitVectors {
  private final int dimensions;
  private final int[][] terms;
  private final float[][] weights;

  /**
   * Takes over the arrays, and scales the weights in place.
   *
   * @param terms each row's distinct terms, all below {@code dimensions}
   * @param weights each row's weights, in the order of its terms
   */
  public UnitVectors(int dimensions, int[][] terms, float[][] weights) {
    this.dimensions = dimensions;
    this.terms = terms;
    this.weights = weights;
    for (float[] row : weights) {
      double squares = 0;
      for (float weight : row) {
        squares += weight * weight;
      }
      float length = (float) Math.sqrt(squares);
      for (int at = 0; at < row.length; at++) {
        row[at] /= length;
      }
    }
  }

  public int rows() {
    return terms.length;
  }

  public int dimensions() {
    return dimensions;
  }

  /** A row's terms. The array is shared: only read it. */
  public int[] terms(int row) {
    return terms[row];
  }

  /** A row's weights. The array is shared: only read it. */
  public float[] weights(int row) {
    return weights[row];
  }
}
