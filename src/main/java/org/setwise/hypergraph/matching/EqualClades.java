package org.setwise.hypergraph.matching;

import java.util.Arrays;
import org.setwise.hypergraph.Tree;

/** Finds the clades that two trees share, in linear time, by Day's numbering of the leaves. */
public final class EqualClades {
  private EqualClades() {}

  /** For each branching node of the first tree the one of the second with its leaves, else -1. */
  public static int[] find(Tree first, Tree second) {
    // A clade is the highest that starts where it starts, or else the highest that ends there.
    int[] starting = new int[second.leafCount()];
    int[] ending = new int[second.leafCount()];
    for (int node = second.leafCount(); node < second.nodeCount(); node++) {
      if (second.childCount(node) > 1) {
        starting[second.firstPosition(node)] = node;
        ending[second.firstPosition(node) + second.size(node) - 1] = node;
      }
    }
    int[] lowest = new int[first.nodeCount()];
    int[] highest = new int[first.nodeCount()];
    int[] equalNodes = new int[first.nodeCount()];
    Arrays.fill(lowest, Integer.MAX_VALUE);
    Arrays.fill(equalNodes, -1);
    for (int node = 0; node < first.nodeCount(); node++) {
      int size = first.size(node);
      if (first.isLeaf(node)) {
        lowest[node] = second.firstPosition(node);
        highest[node] = lowest[node];
      } else if (highest[node] - lowest[node] + 1 == size && first.childCount(node) > 1) {
        if (second.size(starting[lowest[node]]) == size) {
          equalNodes[node] = starting[lowest[node]];
        } else if (second.size(ending[highest[node]]) == size) {
          equalNodes[node] = ending[highest[node]];
        }
      }
      int parent = first.parent(node);
      if (parent >= 0) {
        lowest[parent] = Math.min(lowest[parent], lowest[node]);
        highest[parent] = Math.max(highest[parent], highest[node]);
      }
    }
    return equalNodes;
  }
}
