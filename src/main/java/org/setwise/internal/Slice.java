package org.setwise.internal;

/** The items {@code from} (inclusive) to {@code to} (exclusive) of a job that is cut into parts. */
public record Slice(int from, int to) {
  /** The part with this index, from 0, when so many items are cut into nearly equal parts. */
  public static Slice of(int items, int index, int parts) {
    return new Slice(
        (int) ((long) items * index / parts), (int) ((long) items * (index + 1) / parts));
  }
}
