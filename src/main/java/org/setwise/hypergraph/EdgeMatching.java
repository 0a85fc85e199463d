package org.setwise.hypergraph;

/** The best one-to-one matching of the edges of two trees, built in steps from easy to hard. */
final class EdgeMatching {
  private final OpenEdges first;
  private final OpenEdges second;
  private final Measure measure;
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
  EdgeMatching(Tree firstTree, Tree secondTree, Measure measure) {
    this.measure = measure;
    first = new OpenEdges(firstTree, measure);
    second = new OpenEdges(secondTree, measure);
    firstNodes = new int[firstTree.leafCount() - 1];
    secondNodes = new int[firstNodes.length];
    distances = new double[firstNodes.length];
    int[] twins = EqualClades.twins(firstTree, secondTree);
    for (int node = firstTree.leafCount(); node < twins.length; node++) {
      while (twins[node] >= 0 && first.copies[node] > 0 && second.copies[twins[node]] > 0) {
        add(node, twins[node], 0, 1);
      }
    }
    pairWeightless();
    transposed = first.nodes().length < second.nodes().length;
  }

  /**
   * The problem that is left. Its columns are the side with fewer nodes: copies cost less there.
   */
  Assignment openProblem() {
    return transposed
        ? new Assignment(new CladeOverlaps(second, first, measure))
        : new Assignment(new CladeOverlaps(first, second, measure));
  }

  /** Completes the matching from the solution of {@link #openProblem}. */
  Comparison complete(Assignment solved) {
    Seats seats = solved.seats;
    for (int seat = 0; seat < seats.count(); seat++) {
      int row = solved.overlaps.rowNodes[seats.holders[seat]];
      int column = solved.overlaps.columnNodes[seats.columns[seat]];
      addSimilar(transposed ? column : row, transposed ? row : column, seats.similarities[seat]);
    }
    return new Comparison(
        mean(), matches(first, firstNodes, secondNodes), matches(second, secondNodes, firstNodes));
  }

  /** Edges of measure 0 are at distance 0 from each other, whatever their leaves. */
  private void pairWeightless() {
    int other = second.tree.leafCount();
    for (int node = first.tree.leafCount(); node < first.copies.length; node++) {
      while (first.isOpenAndWeightless(node) && other < second.copies.length) {
        if (second.isOpenAndWeightless(other)) {
          add(node, other, 0, 1);
        } else {
          other++;
        }
      }
    }
  }

  /** With counts, the whole numbers behind a similarity are recovered. */
  private void addSimilar(int node, int other, double similarity) {
    if (measure.isCount()) {
      double both = first.measures[node] + second.measures[other];
      double union = Math.rint(both / (1 + similarity));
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
    if (count == 0) {
      return 0;
    }
    double mean = sum / count;
    return mean + (Math.fma(-mean, count, sum) + sumError) / count;
  }

  private Matches matches(OpenEdges side, int[] nodes, int[] partners) {
    double[] measures = new double[count];
    for (int match = 0; match < count; match++) {
      measures[match] = side.measures[nodes[match]];
    }
    return new Matches(nodes, partners, distances, measures);
  }
}
