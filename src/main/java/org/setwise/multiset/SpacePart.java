package org.setwise.multiset;

import java.util.List;

/**
 * The multisets of a {@link MultisetSpace} that are worked out together, from columns of a kind.
 */
public abstract sealed class SpacePart permits NumberPart, LabelPart, WordPart {
  SpacePart() {}

  /**
   * Whether this part is the nominal columns, each a multiset of one value. For such a part, two
   * rows' sizes less the overlap of their {@link Entries} is the weight of the columns in which
   * they differ.
   */
  public boolean isNominal() {
    return false;
  }

  /** Replaces the entries by the row's. */
  public abstract void list(EncodedRow row, Entries entries);

  /** The names of the part's multisets. */
  abstract List<String> names();

  /** The row's multisets, without the cells that either row is missing. */
  abstract List<Multiset<String>> describe(EncodedRow row, EncodedRow other);
}
