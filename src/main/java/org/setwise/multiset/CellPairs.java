package org.setwise.multiset;

import org.setwise.table.Row;

/** Steps, in ascending order, through the columns of a set that either of two rows stores. */
final class CellPairs {
  private final ColumnSet columns;
  private final Row x;
  private final Row y;
  private final int endOfX;
  private final int endOfY;
  private int i;
  private int j;

  /** The column at hand, and each row's number in it. */
  int slot;

  double first;
  double second;

  CellPairs(ColumnSet columns, Row x, Row y) {
    this.columns = columns;
    this.x = x;
    this.y = y;
    i = columns.firstEntry(x);
    j = columns.firstEntry(y);
    endOfX = columns.endEntry(x);
    endOfY = columns.endEntry(y);
  }

  /** Moves to the next column, if there is one. */
  boolean next() {
    while (i < endOfX || j < endOfY) {
      int columnOfX = i < endOfX ? x.columnAt(i) : Integer.MAX_VALUE;
      int columnOfY = j < endOfY ? y.columnAt(j) : Integer.MAX_VALUE;
      first = columnOfX <= columnOfY ? x.numberAt(i++) : 0;
      second = columnOfY <= columnOfX ? y.numberAt(j++) : 0;
      slot = columns.slot(Math.min(columnOfX, columnOfY));
      if (slot >= 0) {
        return true;
      }
    }
    return false;
  }
}
