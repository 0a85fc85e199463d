package org.setwise.hypergraph;

import java.util.Arrays;
import org.setwise.internal.DoubleArrays;

/**
 * For each edge of one hypergraph, its partner in the other and their distance. An edge is given as
 * a cluster of a {@link Clustering} or a node of a {@link Tree}; a node with d children is listed d
 * - 1 times. In an unrooted tree a node is listed once, for the split that its branch makes.
 */
public final class Matches {
  /** The partner of a split that is left over, as the other tree has fewer. It is at distance 1. */
  public static final int NONE = -1;

  private final int[] edges;
  private final int[] partners;
  private final double[] distances;
  private final double[] measures;

  public Matches(int[] edges, int[] partners, double[] distances, double[] measures) {
    this.edges = edges;
    this.partners = partners;
    this.distances = distances;
    this.measures = measures;
  }

  /** The number of matches. */
  public int count() {
    return edges.length;
  }

  /** The cluster or node on this side of a match. */
  public int edge(int match) {
    return edges[match];
  }

  /** The cluster or node on the other side of a match, or {@link #NONE}. */
  public int partner(int match) {
    return partners[match];
  }

  /** The Marczewski-Steinhaus distance of a match: 0 for equal sets, 1 for disjoint ones. */
  public double distance(int match) {
    return distances[match];
  }

  /** The largest distance, 0 when there is no match. */
  public double worst() {
    return Arrays.stream(distances).max().orElse(0);
  }

  /** The mean distance, 0 when there is no match. */
  public double mean() {
    double sum = DoubleArrays.sum(distances);
    return sum == 0 ? 0 : sum / distances.length;
  }

  /** The mean distance, each match counting by the size or weight of its edge on this side. */
  public double weightedMean() {
    double sum = 0;
    double total = 0;
    for (int match = 0; match < distances.length; match++) {
      sum += measures[match] * distances[match];
      total += measures[match];
    }
    return sum == 0 ? 0 : sum / total;
  }
}
