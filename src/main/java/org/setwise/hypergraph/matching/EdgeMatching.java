package org.setwise.hypergraph.matching;

import org.setwise.hypergraph.Comparison;
import org.setwise.hypergraph.ItemMeasure;
import org.setwise.hypergraph.Matches;
import org.setwise.hypergraph.Tree;

/** The best one-to-one matching of the edges of two trees, built in steps from easy to hard. */
public final class EdgeMatching {
  private final UnmatchedEdges first;
  private final UnmatchedEdges second;
  private final ItemMeasure measure;
  private final int[] firstNodes;
  private final int[] secondNodes;
  private final double[] distances;
  private final boolean transposed;
  private int count;

  // The sum of the distances to twice the usual precision, so that matchings that tie, as those of
  // two trees taken either way round may, give the very same number.
  private double sum;
  private double sumError;

  /** Starts with the pairs at distance 0, which some best matching holds as sigma is a metric. */
  public EdgeMatching(Tree firstTree, Tree secondTree, ItemMeasure measure) {
    this.measure = measure;
    first = UnmatchedEdges.of(firstTree, secondTree, measure);
    second = UnmatchedEdges.of(secondTree, firstTree, measure);
    firstNodes = new int[Math.max(first.count, second.count)];
    secondNodes = new int[firstNodes.length];
    distances = new double[firstNodes.length];
    // An unrooted tree that has fewer splits than the other makes up the number with dummies.
    first.copies[first.tree.root()] += firstNodes.length - first.count;
    second.copies[second.tree.root()] += firstNodes.length - second.count;
    int[] equalNodes = EqualClades.find(first.tree, second.tree);
    for (int node = firstTree.leafCount(); node < equalNodes.length; node++) {
      while (equalNodes[node] >= 0
          && first.copies[node] > 0
          && second.copies[equalNodes[node]] > 0) {
        add(node, equalNodes[node], 0, 1);
      }
    }
    pairWeightless();
    transposed = first.count < second.count || first.nodes().length < second.nodes().length;
  }

  /** The edges of a fully resolved tree, by which the sum of the distances is divided. */
  public int divisor() {
    return Math.max(1, first.tree.leafCount() - (first.tree.isRooted() ? 1 : 3));
  }

  /**
   * The problem that is left. Its columns are the side with dummies, or else that with fewer nodes:
   * copies cost less there.
   */
  public Assignment remainingProblem() {
    return transposed
        ? new Assignment(new CladeOverlaps(second, first, measure))
        : new Assignment(new CladeOverlaps(first, second, measure));
  }

  /** Completes the matching from the solution of {@link #remainingProblem}. */
  public Comparison complete(Assignment solved) {
    PartialAssignment slots = solved.slots;
    for (int slot = 0; slot < slots.count(); slot++) {
      int row = solved.overlaps.rowNodes[slots.holders[slot]];
      int column = solved.overlaps.columnNodes[slots.columns[slot]];
      addSimilar(transposed ? column : row, transposed ? row : column, slots.similarities[slot]);
    }
    return new Comparison(
        mean(),
        matches(first, firstNodes, second, secondNodes),
        matches(second, secondNodes, first, firstNodes));
  }

  /** Edges of measure 0 are at distance 0 from each other, whatever their leaves. */
  private void pairWeightless() {
    int other = second.tree.leafCount();
    for (int node = first.tree.leafCount(); node < first.copies.length; node++) {
      while (first.isUnmatchedAndWeightless(node) && other < second.copies.length) {
        if (second.isUnmatchedAndWeightless(other)) {
          add(node, other, 0, 1);
        } else {
          other++;
        }
      }
    }
  }

  /** With counts, the whole numbers behind a similarity are recovered. */
  private void addSimilar(int node, int other, double similarity) {
    if (measure.isCount() && similarity > 0) {
      double both = first.measures[node] + second.measures[other];
      double union = Math.rint(both / (1 + similarity));
      if ((both - union) / union != similarity) { // one split's smaller side met the other's larger
        both = first.tree.leafCount() - Math.abs(first.measures[node] - second.measures[other]);
        union = Math.rint(both / (1 + similarity));
      }
      add(node, other, 2 * union - both, union);
    } else {
      add(node, other, Math.max(0, 1 - similarity), 1);
    }
  }

  private void add(int node, int other, double difference, double union) {
    double distance = difference / union;
    first.copies[node]--;
    second.copies[other]--;
    firstNodes[count] = node;
    secondNodes[count] = other;
    distances[count++] = distance;
    double total = sum + distance;
    double added = total - sum;
    sumError += (sum - (total - added)) + (distance - added);
    sumError += Math.fma(-distance, union, difference) / union;
    sum = total;
  }

  private double mean() {
    double mean = sum / divisor();
    return mean + (Math.fma(-mean, divisor(), sum) + sumError) / divisor();
  }

  private Matches matches(
      UnmatchedEdges side, int[] nodes, UnmatchedEdges otherSide, int[] others) {
    int[] edges = new int[side.count];
    int[] partners = new int[side.count];
    double[] sigmas = new double[side.count];
    double[] measures = new double[side.count];
    int listed = 0;
    for (int match = 0; match < count; match++) {
      if (!side.isDummy(nodes[match])) {
        edges[listed] = side.origin(nodes[match]);
        partners[listed] =
            otherSide.isDummy(others[match]) ? Matches.NONE : otherSide.origin(others[match]);
        sigmas[listed] = distances[match];
        measures[listed++] = side.measures[nodes[match]];
      }
    }
    return new Matches(edges, partners, sigmas, measures);
  }
}
