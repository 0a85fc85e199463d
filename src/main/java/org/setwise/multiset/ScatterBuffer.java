package org.setwise.multiset;

import java.util.Arrays;

/** A thread's array of zeros, into which a sparse row is scattered by column. */
final class ScatterBuffer {
  private static final ThreadLocal<ScatterBuffer> OF_THREAD =
      ThreadLocal.withInitial(ScatterBuffer::new);

  private double[] cells = new double[0];
  private boolean lent;

  private ScatterBuffer() {}

  static ScatterBuffer ofThread() {
    return OF_THREAD.get();
  }

  /** At least so many zeros, cleared anew if an error kept the last borrower from it. */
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
