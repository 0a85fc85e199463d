package org.setwise.clustering;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Numbers;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** A table whose numbers are the distances between its rows, as pandas and R save a matrix. */
final class DistanceTable {
  /** The share of the largest distance that rounding may leave in place of 0. */
  private static final double NOISE = 1e-3;

  private final Table table;

  /** The numeric columns, but for one too many at the front, which numbers the rows. */
  private final List<NumericColumn> square;

  DistanceTable(Table table) {
    this.table = table;
    List<NumericColumn> numeric =
        table.columns().stream()
            .filter(NumericColumn.class::isInstance)
            .map(NumericColumn.class::cast)
            .toList();
    square = numeric.size() == table.rows() + 1 ? numeric.subList(1, numeric.size()) : numeric;
  }

  /** Whether the numbers can hardly be anything but distances. */
  boolean isEvident() {
    return square.size() == table.rows()
        && table
            .withColumns(IntStream.range(0, square.size()).mapToObj(this::mirrored).toList())
            .holdsDistances();
  }

  /** A column with its gaps filled from across the diagonal, for a table of one triangle. */
  private NumericColumn mirrored(int at) {
    NumericColumn column = square.get(at);
    if (IntStream.range(0, column.size()).noneMatch(column::isMissing)) {
      return column;
    }
    double[] values = new double[column.size()];
    Arrays.setAll(
        values, row -> column.isMissing(row) ? square.get(row).value(at) : column.value(row));
    return NumericColumn.dense(column.field(), values);
  }

  /** The data with ids: its own, or else a column of labels, or else the names of the columns. */
  Dataset named(Dataset data) {
    if (data.ids() != null || square.size() != table.rows()) {
      return data;
    }
    Column ids =
        Stream.concat(data.identifiers().stream(), table.columns().stream().limit(1))
            .filter(column -> !square.contains(column))
            .findFirst()
            .orElseGet(
                () ->
                    new TextColumn("id", square.stream().map(Column::name).toArray(String[]::new)));
    if (ids instanceof NumericColumn && ids.name().equals("0")) {
      throw new InputException(
          "the column names look like the first row of the distances: add --no-header");
    }
    return new Dataset(table, data.classes(), ids);
  }

  /** Each distance is the mean of its two cells, or the one that is filled in. */
  DistanceMatrix distances(Run run) {
    if (square.size() != table.rows()) {
      throw new InputException(
          "a table of distances has a numeric column for each row, and this one has %s for %s"
              .formatted(
                  Numbers.grouped(square.size()), Numbers.counted(table.rows(), "row", "rows")));
    }
    double[][] columns = square.stream().map(NumericColumn::values).toArray(double[][]::new);
    double noise =
        NOISE
            * Stream.of(columns)
                .flatMapToDouble(DoubleStream::of)
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    for (int item = 0; item < columns.length; item++) {
      run.checkCancelled();
      require(!(Math.abs(columns[item][item]) > noise), item, item, "should be 0");
      for (int other = 0; other < item; other++) {
        double distance = distance(columns, item, other);
        require(!Double.isNaN(distance), item, other, "is missing");
        require(distance >= -noise, item, other, "is negative");
        require(distance <= Euclidean.MAX_COORDINATE, item, other, "is too large");
      }
    }
    return DistanceMatrix.of(
        columns.length,
        (item, from, to, out) -> {
          for (int other = from; other < to; other++) {
            out[other] = Math.max(0, distance(columns, item, other));
          }
        },
        run);
  }

  private static double distance(double[][] columns, int row, int column) {
    double below = columns[column][row];
    double above = columns[row][column];
    return Double.isNaN(above) ? below : Double.isNaN(below) ? above : (below + above) / 2;
  }

  private void require(boolean holds, int row, int column, String fault) {
    if (!holds) {
      throw new InputException(
          "the distance in row %s, column '%s' %s"
              .formatted(row + 1, square.get(column).name(), fault));
    }
  }
}
