package org.setwise.internal;

import org.setwise.run.InputException;

/** Refuses work, before it starts, that the Java heap cannot hold. */
public final class Heap {
  /** The most elements that one array can have. */
  public static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

  /** The most that a table's cell takes: 8 bytes for its number, and 24 in an analysis. */
  public static final int BYTES_PER_CELL = 32;

  /** The collector needs the rest to work in. */
  private static final double USABLE_SHARE = 0.85;

  /** A collector may keep a third of the heap for new objects. */
  private static final double LASTING_SHARE = 0.6;

  private static final double MEGABYTE = 1 << 20;

  private Heap() {}

  /** Whether this many bytes fit in the heap. The answer does not depend on the garbage in it. */
  public static boolean holds(double bytes) {
    return bytes <= USABLE_SHARE * (double) Runtime.getRuntime().maxMemory();
  }

  /**
   * Throws an {@link InputException} unless the bytes fit.
   *
   * @param what the subject of the message, such as "a matrix of 90,000 rows"
   * @param advice what else than more memory helps, such as "use fewer rows"
   */
  public static void require(double bytes, String what, CharSequence advice) {
    if (!holds(bytes)) {
      throw shortage(bytes, what, advice);
    }
  }

  /** The error of {@link #require}. It names a heap that holds the bytes beside what is there. */
  public static InputException shortage(double bytes, String what, CharSequence advice) {
    Runtime runtime = Runtime.getRuntime();
    double inUse = (double) (runtime.totalMemory() - runtime.freeMemory());
    long enough = (long) Math.ceil((bytes + inUse) / LASTING_SHARE / MEGABYTE);
    return InputException.of(
        "%s needs %s MB of Java heap, and there are %s MB: %s, or give Java more with -Xmx%sm",
        what, enough, runtime.maxMemory() >> 20, advice, enough);
  }
}
