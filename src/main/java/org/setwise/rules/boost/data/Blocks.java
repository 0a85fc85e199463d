package org.setwise.rules.boost.data;

import org.setwise.run.Run;

/** Shares a long loop between threads in fixed blocks, so no sum depends on the thread count. */
public final class Blocks {
  /** Long enough to be worth handing to a thread, short enough to stay in its cache. */
  public static final int SIZE = 1 << 14;

  private Blocks() {}

  static int count(int items) {
    return (items + SIZE - 1) / SIZE;
  }

  public static void forEach(int items, Run run, Run.Range work) {
    run.forEach(
        count(items), block -> work.accept(block * SIZE, Math.min(items, (block + 1) * SIZE)));
  }

  /** The blocks' sums, added in order. */
  public static double[] sum(int items, Run run, Run.RangeFunction<double[]> sums) {
    if (items <= SIZE) {
      return sums.apply(0, items);
    }
    double[][] parts = new double[count(items)][];
    forEach(items, run, (from, to) -> parts[from / SIZE] = sums.apply(from, to));
    double[] totals = new double[parts[0].length];
    for (double[] part : parts) {
      for (int at = 0; at < totals.length; at++) {
        totals[at] += part[at];
      }
    }
    return totals;
  }
}
