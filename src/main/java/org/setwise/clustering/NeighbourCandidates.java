package org.setwise.clustering;

import java.util.Arrays;

/**
 * For each cluster, a few near clusters and a distance that no other is nearer than. A nearest
 * neighbour can then nearly always be named without searching a row of the matrix, although in many
 * dimensions most merges take away the nearest neighbour of several clusters.
 */
final class NeighbourCandidates {
  /** In place of a cluster. */
  static final int NONE = -1;

  private static final int LENGTH = 8;

  private final DistanceMatrix matrix;
  private final boolean[] gone;
  private final int[] entries;

  /** Each entry's distance when it was last offered; since then it has only left the bound. */
  private final double[] offered;

  private final double[] bounds;

  NeighbourCandidates(DistanceMatrix matrix) {
    this.matrix = matrix;
    int size = matrix.size();
    gone = new boolean[size];
    entries = new int[size * LENGTH];
    offered = new double[size * LENGTH];
    bounds = new double[size];
    for (int cluster = 0; cluster < size; cluster++) {
      clear(cluster);
    }
  }

  /** Lists a cluster's nearest afresh, from its distances to the first {@code count} others. */
  void rebuild(int cluster, int place, int[] others, double[] distances, int count) {
    clear(cluster);
    // Outwards from the cluster's own place: in sorted data the nearest then come first.
    for (int k = place - 1; k >= 0; k--) {
      if (distances[k] < bounds[cluster]) {
        add(cluster, others[k], distances[k]);
      }
    }
    for (int k = place + 1; k < count; k++) {
      if (distances[k] < bounds[cluster]) {
        add(cluster, others[k], distances[k]);
      }
    }
  }

  /** Tells each of the first {@code count} clusters its distance to a new or changed one. */
  void offer(int changed, int[] clusters, double[] distances, int count) {
    for (int k = 0; k < count; k++) {
      if (distances[k] < bounds[clusters[k]]) {
        update(clusters[k], changed, distances[k]);
      }
    }
  }

  /** Marks a cluster as merged away. */
  void retire(int cluster) {
    gone[cluster] = true;
  }

  /** The first of a cluster's nearest neighbours, or {@link #NONE} if it may be an unlisted one. */
  int nearest(int cluster) {
    int nearest = NONE;
    double least = bounds[cluster];
    for (int slot = cluster * LENGTH; slot < (cluster + 1) * LENGTH; slot++) {
      int other = entries[slot];
      if (isLive(other)) {
        double distance = matrix.get(cluster, other);
        if (distance < least || (distance == least && other < nearest)) {
          least = distance;
          nearest = other;
        }
      }
    }
    return nearest;
  }

  private void clear(int cluster) {
    Arrays.fill(entries, cluster * LENGTH, (cluster + 1) * LENGTH, NONE);
    bounds[cluster] = Double.POSITIVE_INFINITY;
  }

  private boolean isLive(int entry) {
    return entry != NONE && !gone[entry];
  }

  /** The entry moves to the front, as one growing cluster may be offered time after time. */
  private void update(int cluster, int other, double distance) {
    int front = cluster * LENGTH;
    int slot = front;
    while (slot < front + LENGTH && entries[slot] != other && isLive(entries[slot])) {
      slot++;
    }
    if (slot == front + LENGTH) {
      add(cluster, other, distance);
      return;
    }
    entries[slot] = entries[front];
    offered[slot] = offered[front];
    entries[front] = other;
    offered[front] = distance;
  }

  /** With no slot free, the farthest of the list and the newcomer is left out, and is the bound. */
  private void add(int cluster, int other, double distance) {
    int farthest = NONE;
    double most = distance;
    for (int slot = cluster * LENGTH; slot < (cluster + 1) * LENGTH; slot++) {
      if (entries[slot] == NONE) {
        farthest = slot;
        most = Double.POSITIVE_INFINITY;
        break;
      }
      if (offered[slot] > most) {
        most = offered[slot];
        farthest = slot;
      }
    }
    bounds[cluster] = Math.min(bounds[cluster], most);
    if (farthest != NONE) {
      entries[farthest] = other;
      offered[farthest] = distance;
    }
  }
}
