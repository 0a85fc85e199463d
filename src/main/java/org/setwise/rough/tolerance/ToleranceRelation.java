package org.setwise.rough.tolerance;

import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.internal.IntArrays;
import org.setwise.run.Run;

/**
 * A reflexive, symmetric relation on the items {@code 0 .. size() - 1}: the SIM of Wu and Hu,
 * section III. It need not be transitive.
 *
 * <p>Three methods define it. The others follow from them, and are here so that a relation that
 * knows more about itself can answer faster. Implementations are safe to share between threads.
 */
public interface ToleranceRelation {
  /** The number of items. */
  int size();

  /** Whether the two items are tolerant of each other. */
  boolean holds(int first, int second);

  /** The items tolerant of this one, itself included, ascending, in a new array. */
  int[] neighbours(int item);

  /** All the neighbours, or at least this many of them. */
  default int[] someNeighbours(int item, int enough) {
    return neighbours(item);
  }

  /** The neighbours that are not in {@code known}, a set of one bit per item. */
  default int[] neighboursOutside(int item, FixedBitSet known) {
    return IntArrays.filter(neighbours(item), other -> !known.get(other));
  }

  /** The candidates that are tolerant of every item of the group, in their given order. */
  default int[] tolerantOfAll(int[] candidates, int[] group, Run run) {
    return IntArrays.filter(
        candidates,
        candidate -> {
          for (int member : group) {
            if (!holds(candidate, member)) {
              return false;
            }
          }
          run.checkCancelled();
          return true;
        });
  }

  /** A corner of the relation: bit j of row i is {@code holds(items[i], group[j])}. */
  default FixedBitSet[] matrix(int[] items, int[] group, Run run) {
    FixedBitSet[] matrix = BitSets.empty(items.length, group.length);
    for (int i = 0; i < items.length; i++) {
      run.checkCancelled();
      for (int j = 0; j < group.length; j++) {
        if (holds(items[i], group[j])) {
          matrix[i].set(j);
        }
      }
    }
    return matrix;
  }
}
