package org.setwise.table;

import org.jspecify.annotations.Nullable;

/**
 * One row, with columns numbered as in a {@link Schema} that the caller knows. A host that hands
 * over rows one at a time implements this, so that no kernel is written twice.
 *
 * <p>As in Weka, every cell has a number: a nominal cell's is its code, and NaN is missing, in a
 * text column too. A row lists its stored entries in ascending order of columns; a column that it
 * does not list has the number zero, which for a nominal column is the first label.
 */
public interface Row {
  /** The cell's number. A nominal code may be past the schema's labels: a value never seen. */
  double number(int column);

  /** A text cell, or null when it is missing. */
  @Nullable String text(int column);

  /** The number of stored entries; some may be zero. */
  int stored();

  int columnAt(int entry);

  double numberAt(int entry);

  default double weight() {
    return 1;
  }
}
