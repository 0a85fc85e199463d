package org.setwise.multiset;

import java.util.function.ToDoubleFunction;

/**
 * Numeric columns that are judged together. Their counts are one multiset, and each of their
 * measurements is one.
 *
 * @param weights the weight of the group, or of one of its measurements, by name
 */
record NumberGroup(
    String name,
    ColumnSet columns,
    Source source,
    NumberUse use,
    ToDoubleFunction<String> weights) {
  /** What makes the columns a group. */
  enum Source {
    /** Their names, of the form {@code group=value}. */
    JOINED,
    /** The user's options. */
    CHOSEN,
    /** Being in no other. */
    REST
  }
}
