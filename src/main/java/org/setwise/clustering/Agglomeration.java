package org.setwise.clustering;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * Merges clusters over a matrix of their distances, which it overwrites. A cluster is numbered as
 * its last item, whose row of the matrix it takes over.
 *
 * <p>The pair to merge is found by a chain of nearest neighbours or, where merging can bring
 * clusters closer, as the nearest pair of all. Both ask the {@link NeighbourCandidates} first.
 */
final class Agglomeration {
  private final DistanceMatrix matrix;
  private final Linkage linkage;
  private final Run run;
  private final Merges merges;
  private final NeighbourCandidates candidates;
  private final ItemList clusters;

  // Parallel to the list of clusters: index k is about clusters.items()[k].
  private final double[] sizes;
  private final double[] toFirst;
  private final double[] toSecond;

  Agglomeration(DistanceMatrix matrix, Linkage linkage, Run run) {
    this.matrix = matrix;
    this.linkage = linkage;
    this.run = run;
    int size = matrix.size();
    merges = new Merges(size);
    candidates = new NeighbourCandidates(matrix);
    clusters = new ItemList(size);
    sizes = new double[size];
    toFirst = new double[size];
    toSecond = new double[size];
    Arrays.fill(sizes, 1);
  }

  Dendrogram link() {
    for (int item = 1; item < matrix.size(); item++) {
      run.checkCancelled();
      matrix.fill(item, 0, item, toFirst);
      candidates.rebuild(item, item, clusters.items, toFirst, item);
      candidates.offer(item, clusters.items, toFirst, item);
    }
    if (linkage.mayInvert()) {
      mergeNearestPairs();
      return merges.inOrderFound();
    }
    mergeAlongChains();
    return merges.inOrderOfHeight();
  }

  /** Follows nearest neighbours until two are each other's; on a tie, the chain turns back. */
  private void mergeAlongChains() {
    int[] chain = new int[matrix.size()];
    int length = 0;
    while (clusters.size() > 1) {
      if (length == 0) {
        chain[length++] = clusters.items[0];
      }
      int last = chain[length - 1];
      int next = nearest(last);
      if (length > 1 && matrix.get(last, chain[length - 2]) <= matrix.get(last, next)) {
        merge(last, chain[length - 2]);
        length -= 2;
      } else {
        chain[length++] = next;
      }
    }
  }

  /**
   * Müllner's generic algorithm. Keeps a lower bound for each cluster such that no pair is nearer
   * than the lesser of its two. The least bound of all is then the nearest pair's distance, once it
   * is found to be still exact.
   */
  private void mergeNearestPairs() {
    double[] bounds = new double[matrix.size()];
    for (int item = 0; item < bounds.length && bounds.length > 1; item++) {
      bounds[item] = matrix.get(item, nearest(item));
    }
    while (clusters.size() > 1) {
      int place = firstLeast(bounds, clusters.size());
      int cluster = clusters.items[place];
      int partner = nearest(cluster);
      double distance = matrix.get(cluster, partner);
      if (distance > bounds[place]) {
        bounds[place] = distance;
        continue;
      }
      clusters.removeFrom(Math.min(cluster, partner), bounds);
      merge(cluster, partner);
      bounds[clusters.countBefore(Math.max(cluster, partner))] =
          toSecond[firstLeast(toSecond, clusters.size())];
    }
  }

  /** The first of a cluster's nearest neighbours: O(1) from its candidates, else O(n). */
  private int nearest(int cluster) {
    int listed = candidates.nearest(cluster);
    if (listed != NeighbourCandidates.NONE) {
      return listed;
    }
    run.checkCancelled();
    int place = clusters.countBefore(cluster);
    matrix.read(cluster, clusters, toFirst);
    toFirst[place] = Double.POSITIVE_INFINITY;
    candidates.rebuild(cluster, place, clusters.items, toFirst, clusters.size());
    return clusters.items[firstLeast(toFirst, clusters.size())];
  }

  /** Replaces two clusters by their union, whose distances it leaves in {@code toSecond}: O(n). */
  private void merge(int one, int other) {
    run.progress("merging", matrix.size() - clusters.size(), matrix.size());
    int first = Math.min(one, other);
    int second = Math.max(one, other);
    double distance = matrix.get(first, second);
    double firstSize = sizes[clusters.countBefore(first)];
    merges.add(first, second, distance);
    clusters.remove(first, sizes);
    candidates.retire(first);
    int place = clusters.countBefore(second);
    matrix.read(first, clusters, toFirst);
    matrix.read(second, clusters, toSecond);
    measureUnion(distance, firstSize, sizes[place]);
    matrix.write(second, clusters, toSecond);
    sizes[place] += firstSize;
    toSecond[place] = Double.POSITIVE_INFINITY;
    candidates.offer(second, clusters.items, toSecond, clusters.size());
    candidates.rebuild(second, place, clusters.items, toSecond, clusters.size());
  }

  private void measureUnion(double distance, double firstSize, double secondSize) {
    int count = clusters.size();
    for (int k = 0; k < count; k++) {
      toSecond[k] =
          linkage.toUnion(toFirst[k], toSecond[k], distance, firstSize, secondSize, sizes[k]);
    }
  }

  private static int firstLeast(double[] values, int count) {
    int place = 0;
    double least = values[0];
    for (int k = 1; k < count; k++) {
      if (values[k] < least) {
        least = values[k];
        place = k;
      }
    }
    return place;
  }
}
