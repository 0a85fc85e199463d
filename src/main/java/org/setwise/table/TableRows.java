package org.setwise.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;

/** Row views of a table. The cells of sparse columns are indexed by row once, in O(stored). */
final class TableRows {
  private final Table table;
  private final Column[] columns;

  /** Row r stores the entries {@code starts[r]..starts[r+1]-1}; null if rows list all columns. */
  private final int @Nullable [] starts;

  private final int[] entryColumns;
  private final double[] entryNumbers;

  TableRows(Table table) {
    this.table = table;
    this.columns = table.columns().toArray(Column[]::new);
    long sparse = Arrays.stream(columns).filter(TableRows::isSparse).count();
    // Listing every column costs a row at most twice its stored entries unless most are sparse.
    if (2 * sparse <= columns.length) {
      starts = null;
      entryColumns = new int[0];
      entryNumbers = new double[0];
      return;
    }
    int[] ends = new int[table.rows() + 1];
    forEachEntry((row, column, number) -> ends[row + 1]++);
    IntArrays.accumulate(ends);
    starts = ends.clone();
    int[] listed = new int[ends[table.rows()]];
    double[] numbers = new double[listed.length];
    forEachEntry(
        (row, column, number) -> {
          listed[ends[row]] = column;
          numbers[ends[row]++] = number;
        });
    entryColumns = listed;
    entryNumbers = numbers;
  }

  private interface EntryVisitor {
    void visit(int row, int column, double number);
  }

  private static boolean isSparse(Column column) {
    return column instanceof NumericColumn numeric && numeric.isSparse();
  }

  private void forEachEntry(EntryVisitor visitor) {
    for (int column = 0; column < columns.length; column++) {
      if (columns[column] instanceof NumericColumn numeric) {
        for (int entry = 0; entry < numeric.stored(); entry++) {
          if (numeric.valueAt(entry) != 0) {
            visitor.visit(numeric.rowAt(entry), column, numeric.valueAt(entry));
          }
        }
      } else {
        for (int row = 0; row < table.rows(); row++) {
          visitor.visit(row, column, number(row, column));
        }
      }
    }
  }

  private double number(int row, int column) {
    Column cells = columns[column];
    if (cells instanceof NumericColumn numeric) {
      return numeric.value(row);
    }
    if (cells.isMissing(row)) {
      return Double.NaN;
    }
    return cells instanceof NominalColumn nominal ? nominal.code(row) : 0;
  }

  Row row(int row) {
    return starts == null
        ? new View(this, row, -1, columns.length)
        : new View(this, row, starts[row], starts[row + 1] - starts[row]);
  }

  /** {@code start} is the row's first entry, or -1 when it lists every column. */
  private record View(TableRows of, int row, int start, int stored) implements Row {

    @Override
    public double number(int column) {
      return of.number(row, column);
    }

    @Override
    public @Nullable String text(int column) {
      return of.columns[column].text(row);
    }

    @Override
    public int columnAt(int entry) {
      return start < 0 ? entry : of.entryColumns[start + entry];
    }

    @Override
    public double numberAt(int entry) {
      return start < 0 ? number(entry) : of.entryNumbers[start + entry];
    }

    @Override
    public double weight() {
      return of.table.weight(row);
    }
  }
}
