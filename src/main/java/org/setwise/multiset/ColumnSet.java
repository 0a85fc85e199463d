package org.setwise.multiset;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.setwise.table.Field;
import org.setwise.table.Row;
import org.setwise.table.Schema;

/** Some of a schema's columns, numbered by slot in ascending order, and their cells in a row. */
final class ColumnSet {
  /** Takes a cell by its slot. */
  @FunctionalInterface
  interface CellVisitor {
    void cell(int slot, double number);
  }

  private final Schema schema;
  private final int width;
  private final int[] columns;
  private final int first;
  private final int last;

  /** The slot of each column from the first to the last, or -1. */
  private final int[] slots;

  /** Takes at least one column. */
  ColumnSet(Schema schema, IntStream chosen) {
    this.schema = schema;
    this.width = schema.size();
    this.columns = chosen.sorted().toArray();
    this.first = columns[0];
    this.last = columns[columns.length - 1];
    this.slots = new int[last - first + 1];
    Arrays.fill(slots, -1);
    for (int slot = 0; slot < columns.length; slot++) {
      slots[columns[slot] - first] = slot;
    }
  }

  /** The columns in these slots, of which there is at least one. */
  ColumnSet select(BitSet chosen) {
    return chosen.cardinality() == size()
        ? this
        : new ColumnSet(schema, chosen.stream().map(this::column));
  }

  boolean sameAs(ColumnSet other) {
    return Arrays.equals(columns, other.columns);
  }

  int size() {
    return columns.length;
  }

  int column(int slot) {
    return columns[slot];
  }

  Field field(int slot) {
    return schema.field(columns[slot]);
  }

  List<String> names() {
    return IntStream.range(0, size()).mapToObj(slot -> field(slot).name()).toList();
  }

  /** The slot of a column between the set's first and last, or -1 if it is not in the set. */
  int slot(int column) {
    return slots[column - first];
  }

  /** Whether the row stores every column, so that a column's number is its entry's too. */
  boolean isDense(Row row) {
    return row.stored() == width;
  }

  /** The row's first entry at or after the set's first column. */
  int firstEntry(Row row) {
    return entriesBefore(row, first);
  }

  /** The row's first entry after the set's last column. */
  int endEntry(Row row) {
    return last == width - 1 ? row.stored() : entriesBefore(row, last + 1);
  }

  /** Visits the row's cells in the set that are missing or not zero. */
  void forEachNonZero(Row row, CellVisitor visitor) {
    int end = endEntry(row);
    for (int entry = firstEntry(row); entry < end; entry++) {
      double number = row.numberAt(entry);
      int slot = slot(row.columnAt(entry));
      if (number != 0 && slot >= 0) {
        visitor.cell(slot, number);
      }
    }
  }

  private static int entriesBefore(Row row, int column) {
    int low = 0;
    int high = Math.min(row.stored(), column);
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (row.columnAt(middle) < column) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
