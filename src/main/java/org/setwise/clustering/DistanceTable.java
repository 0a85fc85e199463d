package org.setwise.clustering;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NumericColumn;
import org.setwise.table.SquareColumns;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** A table whose numbers are the distances between its rows, as pandas and R save a matrix. */
record DistanceTable(Table table, SquareColumns square) {
  DistanceTable(Table table) {
    this(table, SquareColumns.of(table));
  }

  /** The data with ids: its own, or else a column of labels, or else the names of the columns. */
  Dataset named(Dataset data) {
    if (data.ids() != null || !square.isSquare()) {
      return data;
    }
    String[] names = square.columns().stream().map(Column::name).toArray(String[]::new);
    Column ids =
        Stream.concat(data.identifiers().stream(), table.columns().stream().limit(1))
            .filter(column -> !square.columns().contains(column))
            .findFirst()
            .orElse(new TextColumn("id", names));
    if (ids instanceof NumericColumn && ids.name().equals("0")) {
      throw InputException.of(
          "the column names look like the first row of the distances: add %s",
          CsvOptions.HEADER.is(false));
    }
    return new Dataset(table, data.classes(), ids);
  }

  /** Each distance is the mean of its two cells, or the one that is filled in. */
  DistanceMatrix distances(Run run) {
    if (!square.isSquare()) {
      throw InputException.of(
          "a table of distances has a numeric column for each row, and this one has %s for %s",
          Numbers.grouped(square.columns().size()), Numbers.counted(table.rows(), "row", "rows"));
    }
    DoubleStream cells =
        square.columns().stream().flatMapToDouble(column -> DoubleStream.of(column.values()));
    double noise = SquareColumns.NOISE * cells.filter(Double::isFinite).max().orElse(0);
    for (int item = 0; item < table.rows(); item++) {
      run.checkCancelled();
      require(!(Math.abs(square.distance(item, item)) > noise), item, item, "should be 0");
      for (int other = 0; other < item; other++) {
        double distance = square.distance(item, other);
        require(!Double.isNaN(distance), item, other, "is missing");
        require(distance >= -noise, item, other, "is negative");
        require(distance <= Euclidean.MAX_COORDINATE, item, other, "is too large");
      }
    }
    return DistanceMatrix.of(
        table.rows(),
        (item, from, to, out) -> {
          for (int other = from; other < to; other++) {
            out[other] = Math.max(0, square.distance(item, other));
          }
        },
        run);
  }

  private void require(boolean holds, int row, int column, String fault) {
    if (!holds) {
      throw InputException.of(
          "the distance in row %s, column '%s' %s",
          row + 1, square.columns().get(column).name(), fault);
    }
  }
}
