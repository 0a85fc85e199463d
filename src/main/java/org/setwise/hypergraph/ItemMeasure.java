package org.setwise.hypergraph;

import org.jspecify.annotations.Nullable;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.IntLists;
import org.setwise.run.InputException;

/** How large a set of items is: the number of its items, or the sum of their weights. */
public final class ItemMeasure {
  /** Every item counts once. */
  public static final ItemMeasure COUNT = new ItemMeasure(null);

  private final double @Nullable [] weights;

  private ItemMeasure(double @Nullable [] weights) {
    this.weights = weights;
  }

  /** The measure that gives item {@code i} the weight {@code weights[i]}, which is 0 or more. */
  public static ItemMeasure ofWeights(double... weights) {
    int bad = DoubleArrays.firstNonWeight(weights);
    if (bad >= 0) {
      throw InputException.of("item %s has the weight %s; give 0 or more", bad + 1, weights[bad]);
    }
    if (Double.isInfinite(4 * DoubleArrays.sum(weights))) {
      throw new InputException("the weights are too large to add up; scale them down");
    }
    return new ItemMeasure(weights.clone());
  }

  /**
   * The Marczewski-Steinhaus distance, equation (1): the measure of the symmetric difference over
   * that of the union, and 0 when the union has measure 0.
   */
  static double sigma(double first, double second, double shared) {
    double union = first + second - shared;
    return union > 0 ? Math.max(0, union - shared) / union : 0;
  }

  public boolean isCount() {
    return weights == null;
  }

  public double weight(int item) {
    return weights == null ? 1 : weights[item];
  }

  /** The measure of every cluster. */
  double[] ofClusters(Clustering clustering) {
    double[] measures = new double[clustering.clusterCount()];
    for (int cluster = 0; cluster < measures.length; cluster++) {
      if (weights == null) {
        measures[cluster] = clustering.size(cluster);
      } else {
        IntLists members = clustering.membersByCluster();
        for (int k = members.start()[cluster]; k < members.start()[cluster + 1]; k++) {
          measures[cluster] += weights[members.values()[k]];
        }
      }
    }
    return measures;
  }

  /** The measure of the clade below every node. */
  public double[] ofClades(Tree tree) {
    double[] measures = new double[tree.nodeCount()];
    for (int leaf = 0; leaf < tree.leafCount(); leaf++) {
      measures[leaf] = weight(leaf);
    }
    for (int node = 0; node < tree.root(); node++) {
      measures[tree.parent(node)] += measures[node];
    }
    return measures;
  }

  /** Checks that there is one weight for each item. */
  void requireCovers(Items items) {
    if (weights != null && weights.length != items.size()) {
      throw new InputException(
          "there are " + weights.length + " weights for " + items.size() + " items");
    }
  }
}
