package org.setwise.hypergraph;

/**
 * A family of sets of items, its edges: the clusters of a clustering or the clades of a tree.
 *
 * @param <H> the implementing type
 */
public sealed interface Hypergraph<H extends Hypergraph<H>> permits Clustering, Tree {
  /** The items. */
  Items items();

  /** The items of a cluster, or of the clade below a node. */
  int[] members(int edge);

  /** The number of items of a cluster, or of the clade below a node. */
  int size(int edge);

  /** The label of a cluster or node, empty when it has none. */
  String label(int edge);

  /** The same structure over as many other items: this is how positional items get names. */
  H withItems(Items items);

  /**
   * The same structure over other items. Those that nothing maps to join as singletons.
   *
   * @param items the items of the result
   * @param newIndex for each present item its distinct index in {@code items}, or -1 to drop it
   */
  H mapItems(Items items, int[] newIndex);
}
