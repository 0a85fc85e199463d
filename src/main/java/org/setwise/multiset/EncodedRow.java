package org.setwise.multiset;

import org.setwise.table.Row;

/** A row as a {@link MultisetSpace} compares it: its cells in place, and its text as words. */
public final class EncodedRow {
  final Row cells;
  private final WordBag[] texts;

  EncodedRow(Row cells, WordBag[] texts) {
    this.cells = cells;
    this.texts = texts;
  }

  /** The words of the space's text column with this number. */
  WordBag words(int text) {
    return texts[text];
  }
}
