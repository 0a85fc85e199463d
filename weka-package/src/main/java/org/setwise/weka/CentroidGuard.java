package org.setwise.weka;

import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.setwise.run.InputException;
import weka.clusterers.HierarchicalClusterer;
import weka.core.Attribute;
import weka.core.Instances;

/**
 * Refuses the links of {@link HierarchicalClusterer} that average the indices of strings and
 * labels.
 *
 * <p>The clusterer does not tell its distance function the link type, and an average of indices can
 * pass for a real row. But while it is being built it measures each pair of rows once, and only
 * CENTROID and WARD ask for more than that.
 */
public final class CentroidGuard {
  private final Instances data;
  private final Supplier<IntPredicate> used;

  /** Counts down to -1. The clusterer uses one thread; for other callers a race does no harm. */
  private long pairsLeft;

  /** For data that has just been set, of which some attributes, by their indices, are used. */
  public CentroidGuard(Instances data, Supplier<IntPredicate> used) {
    this.data = data;
    this.used = used;
    this.pairsLeft = (long) data.size() * (data.size() - 1) / 2;
  }

  /** Throws an input error if the distance about to be measured is one of such an average. */
  public void beforeDistance() {
    if (pairsLeft >= 0 && pairsLeft-- == 0 && isBuildingClusterer()) {
      refuseIndices();
    }
  }

  private static boolean isBuildingClusterer() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        frame.getClassName().equals(HierarchicalClusterer.class.getName())
                            && frame.getMethodName().equals("buildClusterer")));
  }

  /** The average of two labels' indices is the second's share, which does have a meaning. */
  private void refuseIndices() {
    IntPredicate isUsed = used.get();
    for (int index = 0; index < data.numAttributes(); index++) {
      Attribute attribute = data.attribute(index);
      if (index != data.classIndex()
          && isUsed.test(index)
          && (attribute.isString() || attribute.numValues() > 2)) {
        throw new InputException(
            "the link types CENTROID and WARD average attributes, and the %s of '%s' have no average: choose AVERAGE or COMPLETE"
                .formatted(attribute.isString() ? "strings" : "labels", attribute.name()));
      }
    }
  }
}
