package org.setwise.search;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * A sparse matrix, stored by row: words by documents (an inverted index), documents by words, or
 * documents by their neighbours. The arrays are shared, not copied.
 *
 * @param width the number of columns
 * @param columns for each row, the distinct columns that it stores
 * @param values for each row, its values in those columns
 */
record SparseRows(int width, int[][] columns, float[][] values) {
  /** The transpose is filled a block of its rows at a time, so that writes stay in the cache. */
  private static final int BLOCKS = 24;

  int rows() {
    return columns.length;
  }

  int[] columns(int row) {
    return columns[row];
  }

  float[] values(int row) {
    return values[row];
  }

  /** Scales each row in place to length 1, so that a dot product is a cosine. */
  SparseRows normalise() {
    for (float[] row : values) {
      double squares = 0;
      for (float value : row) {
        squares += value * value;
      }
      float length = (float) Math.sqrt(squares);
      for (int at = 0; at < row.length; at++) {
        row[at] /= length;
      }
    }
    return this;
  }

  /** The transpose, by a counting sort. Each row's columns must ascend, and will in the result. */
  SparseRows transpose(Run run) {
    int[] sizes = new int[width];
    for (int[] row : columns) {
      for (int column : row) {
        sizes[column]++;
      }
    }
    SparseRows transpose = new SparseRows(rows(), new int[width][], new float[width][]);
    Arrays.setAll(transpose.columns, column -> new int[sizes[column]]);
    Arrays.setAll(transpose.values, column -> new float[sizes[column]]);
    run.forRanges(width, BLOCKS, (from, to) -> copyColumns(from, to, transpose));
    return transpose;
  }

  private void copyColumns(int from, int to, SparseRows transpose) {
    int[] filled = new int[to - from];
    for (int row = 0; row < rows(); row++) {
      int[] stored = columns[row];
      int found = Arrays.binarySearch(stored, from);
      for (int at = found < 0 ? ~found : found; at < stored.length && stored[at] < to; at++) {
        int slot = filled[stored[at] - from]++;
        transpose.columns[stored[at]][slot] = row;
        transpose.values[stored[at]][slot] = values[row][at];
      }
    }
  }
}
