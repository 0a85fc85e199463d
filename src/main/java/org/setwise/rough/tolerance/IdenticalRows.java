package org.setwise.rough.tolerance;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;

/**
 * Rows gathered into items, which are Pawlak's elementary sets. Rows that agree in every column,
 * missing cells included, have the same neighbours and the same rank beside any other row, so the
 * work is done once for all of them.
 */
public final class IdenticalRows {
  /** The item of a row that is left out. */
  public static final int NONE = -1;

  private final int[] rows;
  private final int[] starts;
  private final int[] itemOfRow;

  /** Item i is the rows {@code rows[starts[i]] .. rows[starts[i + 1] - 1]}. */
  IdenticalRows(int[] rows, int[] starts, int rowCount) {
    this.rows = rows;
    this.starts = starts;
    itemOfRow = new int[rowCount];
    Arrays.fill(itemOfRow, NONE);
    for (int item = 0; item < itemCount(); item++) {
      for (int at = starts[item]; at < starts[item + 1]; at++) {
        itemOfRow[rows[at]] = item;
      }
    }
  }

  /** Each row is the item of its own number. */
  public static IdenticalRows none(int rowCount) {
    return new IdenticalRows(
        IntStream.range(0, rowCount).toArray(),
        IntStream.rangeClosed(0, rowCount).toArray(),
        rowCount);
  }

  /** The number of rows, with those that are left out. */
  public int rowCount() {
    return itemOfRow.length;
  }

  /** The rows of all the items, in the items' order; shared, not a copy. */
  public int[] rows() {
    return rows;
  }

  public int itemCount() {
    return starts.length - 1;
  }

  public int itemOf(int row) {
    return itemOfRow[row];
  }

  public int row(int item, int place) {
    return rows[starts[item] + place];
  }

  public int firstRow(int item) {
    return rows[starts[item]];
  }

  public int rowCount(int item) {
    return starts[item + 1] - starts[item];
  }

  public int rowCount(int[] items) {
    int count = 0;
    for (int item : items) {
      count += rowCount(item);
    }
    return count;
  }

  /** The rows of some items, ascending. */
  public int[] rowsOf(int... items) {
    int[] found = new int[rowCount(items)];
    int size = 0;
    for (int item : items) {
      for (int at = starts[item]; at < starts[item + 1]; at++) {
        found[size++] = rows[at];
      }
    }
    if (size < FixedBitSet.bits2words(rows.length) / 16) {
      Arrays.sort(found);
      return found;
    }
    // A long list is sorted faster by passing it through a set.
    FixedBitSet set = new FixedBitSet(rowCount());
    for (int row : found) {
      set.set(row);
    }
    return BitSets.members(set);
  }

  public BitSet rowSetOf(FixedBitSet items) {
    BitSet set = new BitSet(rowCount());
    for (int item : BitSets.members(items)) {
      for (int at = starts[item]; at < starts[item + 1]; at++) {
        set.set(rows[at]);
      }
    }
    return set;
  }

  /** The items with a row in the set. */
  public FixedBitSet itemsMeeting(BitSet rowSet) {
    FixedBitSet items = new FixedBitSet(itemCount());
    for (int row = rowSet.nextSetBit(0); row >= 0; row = rowSet.nextSetBit(row + 1)) {
      if (itemOfRow[row] != NONE) {
        items.set(itemOfRow[row]);
      }
    }
    return items;
  }
}
