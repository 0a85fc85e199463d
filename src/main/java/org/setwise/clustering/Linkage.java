package org.setwise.clustering;

import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The six ways to measure the distance between clusters that Karoński and Palka compare (section
 * 3.2). Heights and the numbering of merges are those of scipy's {@code linkage}.
 *
 * <pre>{@code
 * int[] clusters = Linkage.WARD.cluster(Euclidean.ofRows(points), Run.single()).cut(3);
 * }</pre>
 */
public enum Linkage {
  /** The distance of the nearest two members. */
  SINGLE,
  /** The distance of the farthest two members. */
  COMPLETE,
  /** The mean distance of all pairs of members (UPGMA). */
  AVERAGE,
  /** The distance of the centres, a centre being midway between those of its two parts (WPGMC). */
  MEDIAN,
  /** The distance of the members' means (UPGMC). */
  CENTROID,
  /** The root of twice the rise in the sum of squares within clusters (R's ward.D2). */
  WARD;

  /** Merges the two nearest clusters until one is left: O(n^2) memory and, in practice, time. */
  public Dendrogram cluster(Distances distances, Run run) {
    if (distances.size() == 0) {
      throw new InputException("there are no rows to cluster");
    }
    DistanceMatrix matrix = DistanceMatrix.of(distances.size(), distances, run);
    return this == SINGLE
        ? SpanningTree.link(matrix, run)
        : new Agglomeration(matrix, this, run).link();
  }

  /** Whether this linkage speaks of centres, and so presumes points in Euclidean space. */
  boolean isGeometric() {
    return this == MEDIAN || this == CENTROID || this == WARD;
  }

  /** Whether a merge may be lower than an earlier one. */
  boolean mayInvert() {
    return this == MEDIAN || this == CENTROID;
  }

  /**
   * Lance and Williams's update: the distance from another cluster to the union of x and y.
   *
   * @param toX the distance from the other cluster to x
   * @param toY the distance from the other cluster to y
   * @param between the distance from x to y
   */
  double toUnion(
      double toX, double toY, double between, double sizeX, double sizeY, double sizeOther) {
    double size = sizeX + sizeY;
    return switch (this) {
      case SINGLE -> Math.min(toX, toY);
      case COMPLETE -> Math.max(toX, toY);
      case AVERAGE -> (sizeX * toX + sizeY * toY) / size;
      case MEDIAN -> Math.sqrt(0.5 * (toX * toX + toY * toY) - 0.25 * between * between);
      case CENTROID ->
          Math.sqrt(
              (sizeX * toX * toX + sizeY * toY * toY - sizeX * sizeY * between * between / size)
                  / size);
      case WARD -> {
        double share = 1 / (size + sizeOther);
        yield Math.sqrt(
            (sizeOther + sizeX) * share * toX * toX
                + (sizeOther + sizeY) * share * toY * toY
                - sizeOther * share * between * between);
      }
    };
  }
}
