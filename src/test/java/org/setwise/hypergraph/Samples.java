package org.setwise.hypergraph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Trees and clusterings for tests. */
final class Samples {
  private Samples() {}

  /** A tree from brackets and one-letter leaves, such as {@code ((ab)c)}. */
  static Tree tree(String text) {
    TreeBuilder builder = new TreeBuilder();
    Deque<List<Integer>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == '(') {
        open.push(new ArrayList<>());
      } else {
        int node =
            next == ')'
                ? builder.join(open.pop().stream().mapToInt(Integer::intValue).toArray())
                : builder.leaf(String.valueOf(next));
        open.element().add(node);
      }
    }
    return builder.build();
  }

  /** A clustering of one-letter items, a word for each cluster: {@code "abc cd"}. */
  static Clustering clustering(String text) {
    Items items =
        Items.named(
            text.replace(" ", "").chars().distinct().mapToObj(Character::toString).toList());
    return Clustering.ofClusters(
        items,
        Arrays.stream(text.split(" "))
            .map(
                word -> word.chars().map(item -> items.indexOf(Character.toString(item))).toArray())
            .toList());
  }

  /**
   * A random tree.
   *
   * @param widest the most children of a node; above 2 some nodes have one child
   * @param chain how often a join takes the node made last: 1 gives a caterpillar
   */
  static Tree randomTree(int leaves, int widest, double chain, Random random) {
    TreeBuilder builder = new TreeBuilder(Items.positional(leaves));
    int[] roots = IntStream.range(0, leaves).toArray();
    int count = leaves;
    while (count > 1) {
      int[] children = new int[Math.min(count, widest == 2 ? 2 : 1 + random.nextInt(widest))];
      for (int k = 0; k < children.length; k++) {
        boolean last = k == 0 && count < leaves && random.nextDouble() < chain;
        int taken = last ? count - 1 : random.nextInt(count);
        children[k] = roots[taken];
        roots[taken] = roots[--count];
      }
      roots[count++] = builder.join(children);
    }
    return builder.build();
  }

  /** The same shape with some pairs of leaves exchanged. */
  static Tree withSwaps(Tree tree, int swaps, Random random) {
    int[] order = IntStream.range(0, tree.leafCount()).toArray();
    for (int swap = 0; swap < swaps; swap++) {
      int one = random.nextInt(order.length);
      int other = random.nextInt(order.length);
      int leaf = order[one];
      order[one] = order[other];
      order[other] = leaf;
    }
    return tree.mapItems(tree.items(), order);
  }

  static Clustering randomPartition(int items, int clusters, Random random) {
    return Clustering.ofLabels(random.ints(items, -1, clusters).toArray());
  }

  static Clustering randomCover(int items, int clusters, Random random) {
    return Clustering.ofClusters(
        Items.positional(items),
        IntStream.range(0, clusters)
            .mapToObj(cluster -> random.ints(random.nextInt(2 * items), 0, items).toArray())
            .toList());
  }

  /** No weights, weights of which many are 0, or weights of very different sizes. */
  static ItemMeasure randomMeasure(int items, Random random) {
    return switch (random.nextInt(3)) {
      case 0 -> ItemMeasure.COUNT;
      case 1 -> ItemMeasure.ofWeights(random.ints(items, 0, 2).asDoubleStream().toArray());
      default ->
          ItemMeasure.ofWeights(random.doubles(items, -9, 9).map(x -> Math.pow(10, x)).toArray());
    };
  }
}
