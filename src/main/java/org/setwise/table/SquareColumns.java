package org.setwise.table;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A table's numeric columns, seen as a matrix of the distances between its rows.
 *
 * @param columns the numeric columns, but for one too many at the front, which numbers the rows
 */
public record SquareColumns(List<NumericColumn> columns, int rows) {
  /** The share of a large distance that rounding may leave in place of 0. */
  public static final double NOISE = 1e-3;

  public static SquareColumns of(Table table) {
    List<NumericColumn> numeric = table.numericColumns();
    int rows = table.rows();
    return new SquareColumns(
        numeric.size() == rows + 1 ? numeric.subList(1, rows + 1) : numeric, rows);
  }

  public boolean isSquare() {
    return columns.size() == rows;
  }

  /** Of a square: the mean of a pair's two cells, or the one that is filled in. */
  public double distance(int row, int other) {
    double below = columns.get(other).value(row);
    double above = columns.get(row).value(other);
    return Double.isNaN(above) ? below : Double.isNaN(below) ? above : (below + above) / 2;
  }

  /**
   * Whether the numbers can hardly be anything but distances: three rows or more, symmetric but for
   * rounding or a blank triangle, with a zero diagonal and nothing negative.
   */
  public boolean areDistances() {
    if (rows <= 2 || !isSquare()) {
      return false;
    }
    double noise =
        NOISE * IntStream.range(1, rows).mapToDouble(row -> distance(row, 0)).max().orElse(0);
    for (int row = 0; row < rows; row++) {
      for (int other = 0; other <= row; other++) {
        double distance = row == other ? 0 : distance(row, other);
        if (!(distance >= -noise) || Math.abs(columns.get(other).value(row) - distance) > noise) {
          return false;
        }
      }
    }
    return true;
  }
}
