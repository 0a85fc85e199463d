package org.setwise.run;

/** Refuses work, before it starts, that the Java heap cannot hold. */
public final class Heap {
  /** The most elements that one array can have. */
  public static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

  /** The collector needs the rest to work in. */
  private static final double USABLE_SHARE = 0.85;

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
  public static void require(double bytes, String what, String advice) {
    if (!holds(bytes)) {
      double heap = (double) Runtime.getRuntime().maxMemory() / MEGABYTE;
      throw new InputException(
          "%s needs %s MB, and only %s MB of the %s MB Java heap can be used: %s, or give Java more memory with -Xmx"
              .formatted(
                  what,
                  (long) Math.ceil(bytes / MEGABYTE),
                  (long) (USABLE_SHARE * heap),
                  (long) heap,
                  advice));
    }
  }
}
