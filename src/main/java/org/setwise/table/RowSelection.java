package org.setwise.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntLists;

/** Rows selected from a table, with an index from each old row to its new positions. */
final class RowSelection {
  final int[] rows;
  private final int tableSize;
  private @Nullable IntLists places;

  RowSelection(int[] rows, int tableSize) {
    this.rows = rows;
    this.tableSize = tableSize;
  }

  /** Where stored entries go, ascending: the new row in the high half, the entry in the low. */
  long[] moves(int[] storedRows) {
    IntLists at = places == null ? IntLists.indicesByKey(rows, tableSize) : places;
    places = at;
    long[] moves = new long[Arrays.stream(storedRows).map(at::size).sum()];
    for (int entry = 0, count = 0; entry < storedRows.length; entry++) {
      for (int k = at.start()[storedRows[entry]]; k < at.start()[storedRows[entry] + 1]; k++) {
        moves[count++] = (long) at.values()[k] << Integer.SIZE | entry;
      }
    }
    Arrays.sort(moves);
    return moves;
  }
}
