package org.setwise.hypergraph.matching;

/**
 * The prices of the columns. They only rise. Pairs of clades that share nothing are never listed:
 * the cheapest column stands for all of them, as none is worth more to a row.
 */
final class Prices {
  final double[] values;

  /** Its keys may lag behind the prices, and are mended when they reach the top. */
  private final MinHeap byPrice = new MinHeap();

  private int setAside;
  private double lowest;

  Prices(int columns) {
    values = new double[columns];
    for (int column = 0; column < columns; column++) {
      byPrice.add(0, column);
    }
  }

  /** What no price is below, found without any work. */
  double floor() {
    return byPrice.isEmpty() ? Double.POSITIVE_INFINITY : byPrice.leastKey();
  }

  /** What no price is below, even of the columns that are set aside. */
  double lowest() {
    return setAside == 0 ? least() : lowest;
  }

  /** The least price, of the columns that are not set aside. */
  double least() {
    while (!byPrice.isEmpty() && byPrice.leastKey() < values[byPrice.least()]) {
      int column = byPrice.removeLeast();
      byPrice.add(values[column], column);
    }
    return floor();
  }

  /** Returns the column whose price {@link #least} has just given, and leaves it out from now. */
  int setCheapestAside() {
    lowest = lowest();
    setAside++;
    return byPrice.removeLeast();
  }

  void putBack(int column) {
    setAside--;
    byPrice.add(values[column], column);
  }
}
