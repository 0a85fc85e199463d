package org.setwise.multiset;

import java.util.Arrays;

/** A thread's array of zeros, lent out for spreading a sparse row over its columns. */
final class Spread {
  private static final ThreadLocal<Spread> OF_THREAD = ThreadLocal.withInitial(Spread::new);

  private double[] cells = new double[0];
  private boolean lent;

  private Spread() {}

  static Spread ofThread() {
    return OF_THREAD.get();
  }

  /**
   * At least so many zeros. If an error kept the last borrower from returning them, clears them.
   */
  double[] borrow(int length) {
    if (cells.length < length) {
      cells = new double[length];
    } else if (lent) {
      Arrays.fill(cells, 0);
    }
    lent = true;
    return cells;
  }

  /** Says that the borrower has set every cell back to zero. */
  void giveBack() {
    lent = false;
  }
}
