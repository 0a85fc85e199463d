package org.setwise.hypergraph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The paper's definitions, computed the slow and obvious way. */
final class Definitions {
  private Definitions() {}

  static BitSet set(Hypergraph<?> hypergraph, int edge) {
    BitSet set = new BitSet();
    Arrays.stream(hypergraph.members(edge)).forEach(set::set);
    return set;
  }

  static List<BitSet> edges(Clustering clustering) {
    return IntStream.range(0, clustering.clusterCount()).mapToObj(c -> set(clustering, c)).toList();
  }

  static List<BitSet> edges(Tree tree) {
    List<BitSet> edges = new ArrayList<>();
    for (int node = tree.leafCount(); node < tree.nodeCount(); node++) {
      edges.addAll(Collections.nCopies(tree.childCount(node) - 1, set(tree, node)));
    }
    return edges;
  }

  static double sigma(BitSet first, BitSet second, ItemMeasure measure) {
    BitSet union = (BitSet) first.clone();
    BitSet difference = (BitSet) first.clone();
    union.or(second);
    difference.xor(second);
    return size(union, measure) == 0 ? 0 : size(difference, measure) / size(union, measure);
  }

  static double size(BitSet set, ItemMeasure measure) {
    return measure.isCount() ? set.cardinality() : set.stream().mapToDouble(measure::weight).sum();
  }

  static double[][] costs(List<BitSet> rows, List<BitSet> columns, ItemMeasure measure) {
    return rows.stream()
        .map(row -> columns.stream().mapToDouble(column -> sigma(row, column, measure)).toArray())
        .toArray(double[][]::new);
  }

  /** For each cluster of the first, the distance to its nearest in the second. */
  static double[] nearest(Clustering first, Clustering second, ItemMeasure measure) {
    return Arrays.stream(costs(edges(first), edges(second), measure))
        .mapToDouble(row -> Arrays.stream(row).min().orElseThrow())
        .toArray();
  }

  /** rho2 over every permutation, by the best cost of each set of columns for the first rows. */
  static double rho2(Tree first, Tree second, ItemMeasure measure) {
    double[][] costs = costs(edges(first), edges(second), measure);
    return cheapest(costs) / Math.max(1, costs.length);
  }

  /** The splits with two leaves or more a side, each as its side without leaf 0. */
  static List<BitSet> splits(Tree tree) {
    return IntStream.range(0, tree.nodeCount())
        .filter(node -> tree.size(node) > 1 && tree.size(node) < tree.leafCount() - 1)
        .mapToObj(node -> split(tree, node))
        .distinct()
        .toList();
  }

  static BitSet split(Tree tree, int node) {
    BitSet side = set(tree, node);
    return side.get(0) ? rest(side, tree.leafCount()) : side;
  }

  /** The smaller, over the two ways to pair the sides of two splits, of the larger sigma. */
  static double splitDistance(BitSet a, BitSet b, int leaves, ItemMeasure measure) {
    BitSet notA = rest(a, leaves);
    BitSet notB = rest(b, leaves);
    return Math.min(
        Math.max(sigma(a, b, measure), sigma(notA, notB, measure)),
        Math.max(sigma(a, notB, measure), sigma(notA, b, measure)));
  }

  /** Unrooted rho2 over every permutation; the side with fewer splits is padded at cost 1. */
  static double unrootedRho2(Tree first, Tree second, ItemMeasure measure) {
    List<BitSet> rows = splits(first);
    List<BitSet> columns = splits(second);
    int size = Math.max(rows.size(), columns.size());
    double[][] costs = new double[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        costs[row][column] =
            row < rows.size() && column < columns.size()
                ? splitDistance(rows.get(row), columns.get(column), first.leafCount(), measure)
                : 1;
      }
    }
    return cheapest(costs) / Math.max(1, first.leafCount() - 3);
  }

  private static BitSet rest(BitSet side, int leaves) {
    BitSet rest = (BitSet) side.clone();
    rest.flip(0, leaves);
    return rest;
  }

  private static double cheapest(double[][] costs) {
    double[] best = new double[1 << costs.length];
    for (int taken = 1; taken < best.length; taken++) {
      best[taken] = Double.POSITIVE_INFINITY;
      for (int column = 0; column < costs.length; column++) {
        if ((taken >> column & 1) == 1) {
          double last = costs[Integer.bitCount(taken) - 1][column];
          best[taken] = Math.min(best[taken], best[taken ^ (1 << column)] + last);
        }
      }
    }
    return best[best.length - 1];
  }

  /** Whether some cycle of exchanges would make a matching cheaper, by Bellman and Ford. */
  static boolean canBeImproved(Tree first, Tree second, Matches matches, ItemMeasure measure) {
    List<Integer> all = IntStream.range(0, matches.count()).boxed().toList();
    double[][] costs =
        costs(
            all.stream().map(match -> set(first, matches.edge(match))).toList(),
            all.stream().map(match -> set(second, matches.partner(match))).toList(),
            measure);
    double[] labels = new double[costs.length];
    for (int round = 0; round <= costs.length; round++) {
      boolean changed = false;
      for (int row = 0; row < costs.length; row++) {
        for (int column = 0; column < costs.length; column++) {
          double label = labels[row] + costs[row][column] - costs[row][row] + 1e-11;
          changed |= label < labels[column];
          labels[column] = Math.min(labels[column], label);
        }
      }
      if (!changed) {
        return false;
      }
    }
    return true;
  }
}
