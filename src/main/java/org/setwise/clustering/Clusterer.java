package org.setwise.clustering;

import org.setwise.run.Run;

/** A way to partition any subset of a table's rows. Several threads may call it at once. */
@FunctionalInterface
public interface Clusterer {
  /**
   * Clusters some rows afresh.
   *
   * @param rows distinct rows, in ascending order
   * @return for each of them the number of its cluster, from 0, or a negative number for noise
   */
  int[] cluster(int[] rows, Run run);
}
