package org.setwise.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntArrays;
import org.setwise.run.InputException;

/**
 * Numbers or dates; NaN is missing. A sparse column stores only the rows that are not zero. Loops
 * over {@link #stored}, {@link #rowAt} and {@link #valueAt} serve both storages.
 */
public final class NumericColumn implements Column {
  /** A column with at most one cell in this many not zero is built sparse. */
  private static final int SPARSE_RATIO = 4;

  private final Field field;
  private final int size;
  private final int @Nullable [] rows;
  private final double[] values;

  private NumericColumn(Field field, int size, int @Nullable [] rows, double[] values) {
    this.field = field;
    this.size = size;
    this.rows = rows;
    this.values = values;
  }

  public static NumericColumn of(String name, double... values) {
    return dense(Field.numeric(name), values);
  }

  public static NumericColumn dense(Field field, double[] values) {
    return new NumericColumn(field, values.length, null, values);
  }

  /** A column of {@code size} rows that is zero but for these rows, which ascend. */
  public static NumericColumn sparse(Field field, int size, int[] rows, double[] values) {
    return new NumericColumn(field, size, rows, values);
  }

  /**
   * Any column's cells as the numbers or dates of a field.
   *
   * @throws InputException naming the first cell that is neither
   */
  public static NumericColumn from(Column column, Field field) {
    if (column instanceof NumericColumn numeric) {
      return new NumericColumn(field, numeric.size, numeric.rows, numeric.values);
    }
    double[] values = new double[column.size()];
    for (int row = 0; row < values.length; row++) {
      String cell = column.text(row);
      values[row] = cell == null ? Double.NaN : field.parse(cell);
      if (cell != null && Double.isNaN(values[row])) {
        throw InputException.of(
            "column '%s', row %s: '%s' is not %s", field.name(), row + 1, cell, field.form());
      }
    }
    return dense(field, values);
  }

  @Override
  public Field field() {
    return field;
  }

  @Override
  public int size() {
    return size;
  }

  public boolean isSparse() {
    return rows != null;
  }

  /** One cell: O(1) when dense, O(log stored) when sparse. */
  public double value(int row) {
    if (rows == null) {
      return values[row];
    }
    int entry = Arrays.binarySearch(rows, row);
    return entry < 0 ? 0 : values[entry];
  }

  /** The number of stored entries. Other rows are zero; a stored entry may be zero too. */
  public int stored() {
    return values.length;
  }

  public int rowAt(int entry) {
    return rows == null ? entry : rows[entry];
  }

  public double valueAt(int entry) {
    return values[entry];
  }

  /** Every row's value: the column's own array when dense, a new one when sparse. */
  public double[] values() {
    if (rows == null) {
      return values;
    }
    double[] all = new double[size];
    for (int entry = 0; entry < rows.length; entry++) {
      all[rows[entry]] = values[entry];
    }
    return all;
  }

  @Override
  public boolean isMissing(int row) {
    return Double.isNaN(value(row));
  }

  @Override
  public @Nullable String text(int row) {
    double value = value(row);
    return Double.isNaN(value) ? null : field.format(value);
  }

  @Override
  public NumericColumn select(int[] selected) {
    return select(new RowSelection(selected, size));
  }

  /** O(stored log stored) when sparse, however many rows are selected. */
  NumericColumn select(RowSelection selection) {
    int[] selected = selection.rows;
    if (rows == null) {
      return dense(field, DoubleArrays.select(values, selected));
    }
    long[] moves = selection.moves(rows);
    int[] newRows = new int[moves.length];
    double[] taken = new double[moves.length];
    for (int i = 0; i < moves.length; i++) {
      newRows[i] = (int) (moves[i] >>> Integer.SIZE);
      taken[i] = values[(int) moves[i]];
    }
    return sparse(field, selected.length, newRows, taken);
  }

  /** Collects cells in ascending order of rows, and stores them sparse while most are zero. */
  public static final class Builder {
    /** So many cells that are not zero are a fair sample of a column. */
    private static final int FAIR_START = 1024;

    private final Field field;
    private final int size;
    private int @Nullable [] rows = new int[4];
    private double[] values = new double[4];
    private int stored;

    /** Starts a column of {@code size} zeros. */
    public Builder(Field field, int size) {
      this.field = field;
      this.size = size;
    }

    /** Sets a cell below those already set. */
    public void set(int row, double value) {
      if (value == 0) {
        return;
      }
      if (rows != null && stored == rows.length) {
        grow(rows, row);
      }
      if (rows == null) {
        values[row] = value;
      } else {
        rows[stored] = row;
        values[stored] = value;
      }
      stored++;
    }

    /** Switches to dense storage once too many cells, or most of a fair sample, are not zero. */
    private void grow(int[] full, int row) {
      if (stored >= size / SPARSE_RATIO || (stored >= FAIR_START && 2L * stored > row)) {
        values = sparse(field, size, full, values).values();
        rows = null;
      } else {
        rows = Arrays.copyOf(full, 2 * stored);
        values = Arrays.copyOf(values, 2 * stored);
      }
    }

    public NumericColumn build() {
      if (stored > size / SPARSE_RATIO) {
        return dense(field, rows == null ? values : trimmed(rows).values());
      }
      if (rows != null) {
        return trimmed(rows);
      }
      int[] filled = IntArrays.where(size, row -> values[row] != 0);
      return sparse(field, size, filled, dense(field, values).select(filled).values());
    }

    private NumericColumn trimmed(int[] storedRows) {
      return sparse(field, size, Arrays.copyOf(storedRows, stored), Arrays.copyOf(values, stored));
    }
  }
}
