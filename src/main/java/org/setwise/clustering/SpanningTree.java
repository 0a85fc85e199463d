package org.setwise.clustering;

import java.util.Arrays;
import org.setwise.run.Run;

/**
 * Single linkage by Prim's minimum spanning tree, whose edges in order of length are the merges
 * (Gower and Ross, 1969). Each distance is read once.
 */
final class SpanningTree {
  private SpanningTree() {}

  static Dendrogram link(DistanceMatrix matrix, Run run) {
    int size = matrix.size();
    Merges merges = new Merges(size);
    ItemList outside = new ItemList(size);
    double[] toTree = new double[size];
    double[] toLatest = new double[size];
    Arrays.fill(toTree, Double.POSITIVE_INFINITY);
    int latest = 0;
    for (int done = 1; done < size; done++) {
      run.progress("merging", done, size);
      outside.remove(latest, toTree);
      matrix.read(latest, outside, toLatest);
      int nearest = lowerAndFindLeast(toTree, toLatest, outside.size());
      // The item that joined last is, at this height, already in the nearest item's cluster.
      merges.add(latest, outside.items[nearest], toTree[nearest]);
      latest = outside.items[nearest];
    }
    return merges.inOrderOfHeight();
  }

  private static int lowerAndFindLeast(double[] toTree, double[] toLatest, int count) {
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int k = 0; k < count; k++) {
      if (toLatest[k] < toTree[k]) {
        toTree[k] = toLatest[k];
      }
      if (toTree[k] < least) {
        least = toTree[k];
        nearest = k;
      }
    }
    return nearest;
  }
}
