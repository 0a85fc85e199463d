package org.setwise.clustering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.setwise.internal.DoubleArrays;
import org.setwise.run.InputException;

/**
 * Straight-line distances between points.
 *
 * <p>Points are held by column, so that the JIT measures many pairs in one instruction. Squares are
 * added in the order of the columns, as scipy does, so the two agree even on which distances tie.
 */
public final class Euclidean implements Distances {
  /** Below this, the squares that Ward's formula adds up cannot overflow. */
  static final double MAX_COORDINATE = 1e140;

  private final double[][] columns;
  private final int size;

  private Euclidean(double[][] columns, int size) {
    this.columns = columns;
    this.size = size;
  }

  /** Points given as an array for each coordinate. The arrays are kept, not copied. */
  public static Euclidean ofColumns(double[][] columns, int size) {
    for (double[] column : columns) {
      for (int row = 0; row < size; row++) {
        if (!(Math.abs(column[row]) <= MAX_COORDINATE)) {
          throw InputException.of(
              "row %s holds %s, and a Euclidean distance needs numbers within %s of zero",
              row + 1, column[row], MAX_COORDINATE);
        }
      }
    }
    return new Euclidean(columns, size);
  }

  /** Points given as an array for each point. */
  public static Euclidean ofRows(double[][] rows) {
    double[][] columns = new double[rows.length == 0 ? 0 : rows[0].length][rows.length];
    for (int column : IntStream.range(0, columns.length).toArray()) {
      Arrays.setAll(columns[column], row -> rows[row][column]);
    }
    return ofColumns(columns, rows.length);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void fill(int item, int from, int to, double[] out) {
    Arrays.fill(out, from, to, 0);
    int next = 0;
    for (; next + 4 <= columns.length; next += 4) {
      addFourSquares(next, item, from, to, out);
    }
    for (; next < columns.length; next++) {
      addSquare(columns[next], item, from, to, out);
    }
    for (int other = from; other < to; other++) {
      out[other] = Math.sqrt(out[other]);
    }
  }

  private void addFourSquares(int first, int item, int from, int to, double[] sums) {
    double[] a = columns[first];
    double[] b = columns[first + 1];
    double[] c = columns[first + 2];
    double[] d = columns[first + 3];
    double ownA = a[item];
    double ownB = b[item];
    double ownC = c[item];
    double ownD = d[item];
    for (int other = from; other < to; other++) {
      double gapA = a[other] - ownA;
      double gapB = b[other] - ownB;
      double gapC = c[other] - ownC;
      double gapD = d[other] - ownD;
      sums[other] = sums[other] + gapA * gapA + gapB * gapB + gapC * gapC + gapD * gapD;
    }
  }

  private static void addSquare(double[] column, int item, int from, int to, double[] sums) {
    double own = column[item];
    for (int other = from; other < to; other++) {
      double gap = column[other] - own;
      sums[other] += gap * gap;
    }
  }

  @Override
  public Euclidean select(int[] items) {
    double[][] chosen = new double[columns.length][];
    Arrays.setAll(chosen, at -> DoubleArrays.select(columns[at], items));
    return new Euclidean(chosen, items.length);
  }
}
