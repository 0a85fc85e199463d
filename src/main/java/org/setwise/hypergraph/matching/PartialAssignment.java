package org.setwise.hypergraph.matching;

import java.util.Arrays;

/** An assignment of rows to columns. A column's capacity is its copies: it has a slot for each. */
final class PartialAssignment {
  /** A column's slots run from its start to the next column's. */
  final int[] start;

  /** By slot, its column. */
  final int[] columns;

  /** By slot, the row that holds it, once it is taken. */
  final int[] holders;

  /** By slot, the similarity of its holder to its column. */
  final double[] similarities;

  private final int[] nextFree;

  PartialAssignment(CladeOverlaps overlaps) {
    start = new int[overlaps.columnCount() + 1];
    for (int column = 0; column < overlaps.columnCount(); column++) {
      start[column + 1] = start[column] + overlaps.columnCopies(column);
    }
    columns = new int[start[overlaps.columnCount()]];
    for (int column = 0; column < overlaps.columnCount(); column++) {
      Arrays.fill(columns, start[column], start[column + 1], column);
    }
    holders = new int[columns.length];
    similarities = new double[columns.length];
    nextFree = start.clone();
  }

  int count() {
    return columns.length;
  }

  boolean hasFree(int column) {
    return nextFree[column] < start[column + 1];
  }

  /** A free slot of a column, which from now on counts as taken. */
  int takeFree(int column) {
    return nextFree[column]++;
  }

  void assign(int slot, int row, double similarity) {
    holders[slot] = row;
    similarities[slot] = similarity;
  }
}
