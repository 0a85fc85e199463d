package org.setwise.io;

import java.util.List;
import org.setwise.options.Option;
import org.setwise.options.ValueType;

/** The forms in which clusterings are stored. */
public enum ClusteringFormat {
  /** Whichever of the others the content shows; where two fit, an error asks which. */
  AUTO,
  /** A row for each item and a column of labels for each clustering. */
  TABLE,
  /** One label a line; items are known by their position. */
  LABELS,
  /** An item and a cluster on each line; an item may have several lines. */
  PAIRS,
  /** The items of one cluster on each line, as SNAP and MCL write them. */
  CLUSTERS,
  /** A cluster's name and then its items on each line, as in SNAP's circles. */
  CIRCLES,
  /** An item and then its clusters on each line, as in LFR's community.dat. */
  MEMBERSHIPS;

  public static final Option<List<ClusteringFormat>> OPTION =
      Option.of(
              "input-format",
              ValueType.list(ValueType.choice(ClusteringFormat.class)),
              "Input format")
          .means(
              "The form of all the files, or of each; auto tells it from their content. A line of "
                  + "circles is a name and its items, and a line of memberships an item and its clusters.")
          .byDefault(List.of(AUTO));
}
