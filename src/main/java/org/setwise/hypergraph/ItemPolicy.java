package org.setwise.hypergraph;

/** What to do with items that only one of two clusterings or trees has. */
public enum ItemPolicy {
  /** Refuse them. */
  SAME,
  /** Drop them, which prunes a tree. */
  COMMON,
  /** Add them to the other side as singletons. */
  ALL
}
