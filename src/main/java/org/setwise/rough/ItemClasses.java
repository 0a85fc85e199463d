package org.setwise.rough;

import java.util.Arrays;
import java.util.BitSet;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.rough.tolerance.IdenticalRows;

/** The classes of the rows, seen from their items: identical rows may differ in class. */
final class ItemClasses {
  /** The sets of one bit for each row that an approximation keeps for each class. */
  private static final int SETS_PER_CLASS = 8;

  private static final int MIXED = -1;

  private final BitSet[] rows;
  private final FixedBitSet[] items;
  private final int[] soleClass;
  private final int[] starts;
  private final int[] classes;

  /** Each row's class is from 0 to {@code count - 1}. */
  ItemClasses(IdenticalRows identical, int[] classOfRow, int count) {
    Heap.require(
        (double) SETS_PER_CLASS * count * classOfRow.length / Byte.SIZE,
        "approximating " + Numbers.grouped(count) + " classes",
        "choose a class column with fewer values");
    rows = new BitSet[count];
    Arrays.setAll(rows, c -> new BitSet());
    items = BitSets.empty(count, identical.itemCount());
    soleClass = new int[identical.itemCount()];
    starts = new int[identical.itemCount() + 1];
    classes = new int[classOfRow.length];
    int size = 0;
    for (int item = 0; item < identical.itemCount(); item++) {
      for (int place = 0; place < identical.rowCount(item); place++) {
        int row = identical.row(item, place);
        rows[classOfRow[row]].set(row);
        if (!items[classOfRow[row]].get(item)) {
          items[classOfRow[row]].set(item);
          classes[size++] = classOfRow[row];
        }
      }
      starts[item + 1] = size;
      soleClass[item] = size - starts[item] == 1 ? classes[size - 1] : MIXED;
    }
  }

  int count() {
    return rows.length;
  }

  BitSet rowsOf(int classCode) {
    return rows[classCode];
  }

  /** The items with a row of the class; shared, not a copy. */
  FixedBitSet itemsMeeting(int classCode) {
    return items[classCode];
  }

  /** Whether all of an item's rows are of the class. */
  boolean isInside(int item, int classCode) {
    return soleClass[item] == classCode;
  }

  /** Adds {@code member} to the set of each class that has a row in {@code item}. */
  void addToClassesOf(int item, FixedBitSet[] setOfClass, int member) {
    for (int at = starts[item]; at < starts[item + 1]; at++) {
      BitSets.setAtomically(setOfClass[classes[at]], member);
    }
  }
}
