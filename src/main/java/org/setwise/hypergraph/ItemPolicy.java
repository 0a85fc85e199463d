package org.setwise.hypergraph;

import org.setwise.options.Option;
import org.setwise.options.ValueType;

/** What to do with items that only one of two clusterings or trees has. */
public enum ItemPolicy {
  /** Refuse them. */
  SAME,
  /** Drop them, which prunes a tree. */
  COMMON,
  /** Add them to the other side as singletons. */
  ALL;

  public static final Option<ItemPolicy> OPTION =
      Option.of("items", ValueType.choice(ItemPolicy.class), "Leaves")
          .means(
              "Where the items of a pair differ: same refuses, common drops the odd ones, and all "
                  + "adds them as singletons.")
          .byDefault(SAME);
}
