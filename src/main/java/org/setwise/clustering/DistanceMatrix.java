package org.setwise.clustering;

import java.util.Arrays;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * Distances held in memory, each pair once: 4 n^2 bytes.
 *
 * <p>The lower triangle is stored in square tiles. Half of an item's distances lie in a column, and
 * with plain rows each of those would be on a memory page of its own.
 */
public final class DistanceMatrix implements Distances {
  /** The most items: their pairs fill one Java array. */
  public static final int MAX_ITEMS = 65_000;

  private static final int TILE_BITS = 3;
  private static final int TILE = 1 << TILE_BITS;

  /** Rows computed together, so that the other items' data is read from the cache. */
  private static final int BAND = 4 * TILE;

  /** Other items whose data stays in the cache while a band is computed. */
  private static final int BLOCK = 1024;

  private final int[] rowStart;
  private final double[] cells;

  private DistanceMatrix(int size) {
    requireRoom(size, 1);
    rowStart = new int[size];
    for (int item = 0; item < size; item++) {
      rowStart[item] = (int) cellsAbove(item / TILE) + item % TILE * TILE;
    }
    cells = new double[(int) cellsAbove((size + TILE - 1) / TILE)];
  }

  /** Computes every distance once. */
  public static DistanceMatrix of(int size, DistanceRows distances, Run run) {
    DistanceMatrix matrix = new DistanceMatrix(size);
    int bands = (size + BAND - 1) / BAND;
    run.forEach(
        bands,
        turn -> {
          int first = (bands - 1 - turn) * BAND;
          run.progress("distances", (long) size * size - (long) first * first, (long) size * size);
          matrix.computeBand(distances, first, Math.min(size, first + BAND), run);
        });
    return matrix;
  }

  /** The distances below the diagonal of a square matrix. */
  public static DistanceMatrix of(double[][] square) {
    DistanceMatrix matrix = new DistanceMatrix(square.length);
    for (int item = 0; item < square.length; item++) {
      if (!Arrays.stream(square[item], 0, item).allMatch(Double::isFinite)) {
        throw new InputException("row " + (item + 1) + " of the distances is not all numbers");
      }
      matrix.store(item, 0, item, square[item]);
    }
    return matrix;
  }

  /** Refuses, before any work, a number of items for which this many matrices cannot be held. */
  public static void requireRoom(int size, int matrices) {
    String rows = Numbers.grouped(size) + " rows";
    if (size > MAX_ITEMS) {
      throw InputException.of(
          "%s are past the limit of %s for a linkage: cluster a sample of the rows",
          rows, Numbers.grouped(MAX_ITEMS));
    }
    Heap.require(bytes(size) * matrices, "a linkage of " + rows, "cluster a sample of the rows");
  }

  /** Whether the heap holds this many matrices of this many items. */
  public static boolean fits(int size, double matrices) {
    return Heap.holds(bytes(size) * matrices);
  }

  /** The memory that the matrix of this many items takes. */
  static double bytes(int size) {
    return (double) cellsAbove((size + TILE - 1) / TILE) * Double.BYTES;
  }

  private static long cellsAbove(long tileRows) {
    return tileRows * (tileRows + 1) / 2 * TILE * TILE;
  }

  private void computeBand(DistanceRows distances, int first, int end, Run run) {
    double[] row = new double[end];
    for (int from = 0; from < end; from += BLOCK) {
      for (int item = Math.max(first, from + 1); item < end; item++) {
        int to = Math.min(item, from + BLOCK);
        distances.fill(item, from, to, row);
        store(item, from, to, row);
      }
      run.checkCancelled();
    }
  }

  private void store(int item, int from, int to, double[] row) {
    for (int other = from; other < to; other += TILE) {
      System.arraycopy(row, other, cells, cell(item, other), Math.min(TILE, to - other));
    }
  }

  private int cell(int later, int earlier) {
    return rowStart[later] + ((earlier & -TILE) << TILE_BITS) + (earlier & (TILE - 1));
  }

  @Override
  public int size() {
    return rowStart.length;
  }

  /** The distance between two different items. */
  public double get(int first, int second) {
    return cells[cell(Math.max(first, second), Math.min(first, second))];
  }

  @Override
  public void fill(int item, int from, int to, double[] out) {
    for (int other = from; other < to; other++) {
      out[other] = cells[cell(item, other)];
    }
  }

  @Override
  public Distances select(int[] items) {
    return new Selected(this, items);
  }

  /** Sets {@code out[k]} to the distance from an item to each of the others, bar itself. */
  void read(int item, ItemList others, double[] out) {
    int[] items = others.items;
    int before = others.countBefore(item);
    for (int k = 0; k < before; k++) {
      out[k] = cells[cell(item, items[k])];
    }
    for (int k = others.countBefore(item + 1); k < others.size(); k++) {
      out[k] = cells[cell(items[k], item)];
    }
  }

  /** The reverse of {@link #read}. Only the linkage that made a matrix may change it. */
  void write(int item, ItemList others, double[] values) {
    int[] items = others.items;
    int before = others.countBefore(item);
    for (int k = 0; k < before; k++) {
      cells[cell(item, items[k])] = values[k];
    }
    for (int k = others.countBefore(item + 1); k < others.size(); k++) {
      cells[cell(items[k], item)] = values[k];
    }
  }

  /** A view of some items. */
  private record Selected(DistanceMatrix whole, int[] items) implements Distances {

    @Override
    public int size() {
      return items.length;
    }

    @Override
    public void fill(int item, int from, int to, double[] out) {
      for (int other = from; other < to; other++) {
        out[other] = whole.cells[whole.cell(items[item], items[other])];
      }
    }

    @Override
    public Distances select(int[] chosen) {
      return new Selected(whole, Arrays.stream(chosen).map(item -> items[item]).toArray());
    }
  }
}
