package org.setwise.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rows selected from a table, with an index from each old row to its new positions. */
final class RowSelection {
  private final int[] rows;
  private final int tableSize;
  private @Nullable Places places;

  /** Old row r is at {@code first[r]}, then {@code next[first[r]]} and so on, until -1. */
  private record Places(int[] first, int[] next) {}

  RowSelection(int[] rows, int tableSize) {
    this.rows = rows;
    this.tableSize = tableSize;
  }

  int[] rows() {
    return rows;
  }

  /** Where stored entries go, ascending: the new row in the high half, the entry in the low. */
  long[] moves(int[] storedRows) {
    Places at = places();
    long[] moves = new long[storedRows.length];
    int count = 0;
    for (int entry = 0; entry < storedRows.length; entry++) {
      for (int place = at.first[storedRows[entry]]; place >= 0; place = at.next[place]) {
        if (count == moves.length) {
          moves = Arrays.copyOf(moves, 2 * count);
        }
        moves[count++] = (long) place << Integer.SIZE | entry;
      }
    }
    Arrays.sort(moves, 0, count);
    return Arrays.copyOf(moves, count);
  }

  private Places places() {
    if (places == null) {
      int[] first = new int[tableSize];
      int[] next = new int[rows.length];
      Arrays.fill(first, -1);
      for (int place = rows.length - 1; place >= 0; place--) {
        next[place] = first[rows[place]];
        first[rows[place]] = place;
      }
      places = new Places(first, next);
    }
    return places;
  }
}
