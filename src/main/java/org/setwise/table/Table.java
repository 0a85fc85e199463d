package org.setwise.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.internal.Names;
import org.setwise.run.InputException;

/** Columns of equal length, and a weight for each row. Immutable, and safe to share. */
public final class Table {
  private final List<Column> columns;
  private final Schema schema;
  private final int rows;
  private final double @Nullable [] weights;
  private volatile @Nullable TableRows byRow;

  /** A table whose rows all weigh 1. The row count is given because there may be no columns. */
  public Table(List<? extends Column> columns, int rows) {
    this(columns, rows, null);
  }

  private Table(List<? extends Column> columns, int rows, double @Nullable [] weights) {
    for (Column column : columns) {
      requireRows(column, rows);
    }
    this.columns = List.copyOf(columns);
    this.schema = new Schema(this.columns.stream().map(Column::field).toList());
    this.rows = rows;
    this.weights = weights;
  }

  static void requireRows(@Nullable Column column, int rows) {
    if (column != null && column.size() != rows) {
      throw new InputException(
          "column '" + column.name() + "' has " + column.size() + " rows, not " + rows);
    }
  }

  public static Table of(Column... columns) {
    return new Table(List.of(columns), columns.length == 0 ? 0 : columns[0].size());
  }

  /** The same cells with these row weights, which must be finite and not negative. */
  public Table withWeights(double[] rowWeights) {
    if (rowWeights.length != rows) {
      throw new InputException(rowWeights.length + " weights were given for " + rows + " rows");
    }
    int bad = DoubleArrays.firstNonWeight(rowWeights);
    if (bad >= 0) {
      throw InputException.of(
          "row %s has the weight %s, not a number from 0 up", bad + 1, rowWeights[bad]);
    }
    boolean plain = Arrays.stream(rowWeights).allMatch(weight -> weight == 1);
    return new Table(columns, rows, plain ? null : rowWeights);
  }

  /** The same rows and weights with other columns. */
  public Table withColumns(List<? extends Column> newColumns) {
    return new Table(newColumns, rows, weights);
  }

  /** Only the columns whose position passes the test. */
  public Table keep(IntPredicate kept) {
    return withColumns(IntArrays.listWhere(width(), kept, columns::get));
  }

  public Schema schema() {
    return schema;
  }

  public int rows() {
    return rows;
  }

  /** The number of columns. */
  public int width() {
    return columns.size();
  }

  public List<Column> columns() {
    return columns;
  }

  public List<NumericColumn> numericColumns() {
    return columns.stream()
        .filter(NumericColumn.class::isInstance)
        .map(NumericColumn.class::cast)
        .toList();
  }

  public Column column(int index) {
    return columns.get(index);
  }

  /** The column that a user named, or an input error that offers the nearest name. */
  public Column column(String name) {
    return columns.get(schema.require(name));
  }

  /** Whether any row's weight is not 1. */
  public boolean isWeighted() {
    return weights != null;
  }

  public double weight(int row) {
    return weights == null ? 1 : weights[row];
  }

  /** A view of one row. The first call on a table with sparse columns indexes them by row. */
  public Row row(int row) {
    TableRows views = byRow;
    if (views == null) {
      views = new TableRows(this);
      byRow = views;
    }
    return views.row(row);
  }

  /** These rows, in this order; a row may be taken more than once. */
  public Table select(int[] selected) {
    RowSelection selection = new RowSelection(selected, rows);
    UnaryOperator<Column> taking =
        each -> each instanceof NumericColumn some ? some.select(selection) : each.select(selected);
    List<Column> taken = columns.stream().map(taking).toList();
    double[] takenWeights = weights == null ? null : DoubleArrays.select(weights, selected);
    return new Table(taken, selected.length, takenWeights);
  }

  /**
   * This table's columns of the wanted names, in the wanted order and kinds, with nominal codes as
   * in the wanted schema; labels that it lacks get the codes after its own.
   *
   * @throws InputException naming a column that is absent, or a cell that is not a number
   */
  public Table alignTo(Schema wanted) {
    if (schema.equals(wanted)) {
      return this;
    }
    Map<String, Column> byName = new HashMap<>();
    columns.forEach(column -> byName.put(column.name(), column));
    List<Column> aligned = new ArrayList<>();
    for (Field field : wanted.fields()) {
      Column exact = byName.get(field.name());
      Column found = exact == null ? needed(field.name()) : exact;
      aligned.add(found.as(field));
    }
    return withColumns(aligned);
  }

  /** The name comes from a model, not from the user, so the error offers no nearest one. */
  private Column needed(String name) {
    int at = Names.indexOf(schema.names(), name);
    if (at < 0) {
      String others = columns.isEmpty() ? "" : "; there are " + Names.some(schema.names());
      throw new InputException("there is no column '" + name + "', which is needed" + others);
    }
    return columns.get(at);
  }
}
