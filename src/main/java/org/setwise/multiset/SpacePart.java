package org.setwise.multiset;

import java.util.List;

/** The multisets of a {@link MultisetSpace} that come from columns of one kind. */
sealed interface SpacePart permits NumberPart, LabelPart, WordPart {
  /** Replaces the entries by the row's. */
  void list(EncodedRow row, Entries entries);

  /** The names of the part's multisets. */
  List<String> names();

  /** The row's multisets, without the cells that either row is missing. */
  List<Multiset<String>> describe(EncodedRow row, EncodedRow other);
}
