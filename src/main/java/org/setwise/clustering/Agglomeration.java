package org.setwise.clustering;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * Merges clusters over a matrix of their distances, which it uses up. A cluster goes by its last
 * item, whose row of the matrix it takes over.
 *
 * <p>The pair to merge is found by a chain of nearest neighbours or, where merging can bring
 * clusters closer, as the nearest pair of all. Both ask the {@link Shortlists} first.
 */
final class Agglomeration {
  private final DistanceMatrix matrix;
  private final Linkage linkage;
  private final Run run;
  private final Merges merges;
  private final Shortlists shortlists;
  private final ItemList clusters;

  // These run beside the list of clusters: index k is about clusters.items()[k].
  private final double[] sizes;
  private final double[] toFirst;
  private final double[] toSecond;

  Agglomeration(DistanceMatrix matrix, Linkage linkage, Run run) {
    this.matrix = matrix;
    this.linkage = linkage;
    this.run = run;
    int size = matrix.size();
    merges = new Merges(size);
    shortlists = new Shortlists(matrix);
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
      shortlists.rebuild(item, item, clusters.items(), toFirst, item);
      shortlists.offer(item, clusters.items(), toFirst, item);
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
        chain[length++] = clusters.items()[0];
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
   * Keeps a gap for each cluster such that no pair is nearer than the lesser of its two gaps. The
   * least gap of all is then the nearest pair's, once it is found to be still exact.
   */
  private void mergeNearestPairs() {
    double[] gaps = new double[matrix.size()];
    for (int item = 0; item < gaps.length && gaps.length > 1; item++) {
      gaps[item] = matrix.get(item, nearest(item));
    }
    while (clusters.size() > 1) {
      int place = firstLeast(gaps, clusters.size());
      int cluster = clusters.items()[place];
      int partner = nearest(cluster);
      double gap = matrix.get(cluster, partner);
      if (gap > gaps[place]) {
        gaps[place] = gap;
        continue;
      }
      clusters.closeUp(Math.min(cluster, partner), gaps);
      merge(cluster, partner);
      gaps[clusters.countBefore(Math.max(cluster, partner))] =
          toSecond[firstLeast(toSecond, clusters.size())];
    }
  }

  /** The first of a cluster's nearest neighbours: O(1) from its shortlist, else O(n). */
  private int nearest(int cluster) {
    int listed = shortlists.nearest(cluster);
    if (listed != Shortlists.NONE) {
      return listed;
    }
    run.checkCancelled();
    int place = clusters.countBefore(cluster);
    matrix.read(cluster, clusters, toFirst);
    toFirst[place] = Double.POSITIVE_INFINITY;
    shortlists.rebuild(cluster, place, clusters.items(), toFirst, clusters.size());
    return clusters.items()[firstLeast(toFirst, clusters.size())];
  }

  /** Replaces two clusters by their union, whose distances it leaves in {@code toSecond}: O(n). */
  private void merge(int one, int other) {
    run.progress("merging", matrix.size() - clusters.size(), matrix.size());
    int first = Math.min(one, other);
    int second = Math.max(one, other);
    double gap = matrix.get(first, second);
    double firstSize = sizes[clusters.countBefore(first)];
    merges.add(first, second, gap);
    clusters.remove(first, sizes);
    shortlists.retire(first);
    int place = clusters.countBefore(second);
    matrix.read(first, clusters, toFirst);
    matrix.read(second, clusters, toSecond);
    measureUnion(gap, firstSize, sizes[place]);
    matrix.write(second, clusters, toSecond);
    sizes[place] += firstSize;
    toSecond[place] = Double.POSITIVE_INFINITY;
    shortlists.offer(second, clusters.items(), toSecond, clusters.size());
    shortlists.rebuild(second, place, clusters.items(), toSecond, clusters.size());
  }

  private void measureUnion(double gap, double firstSize, double secondSize) {
    int count = clusters.size();
    for (int k = 0; k < count; k++) {
      toSecond[k] = linkage.toUnion(toFirst[k], toSecond[k], gap, firstSize, secondSize, sizes[k]);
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
