package org.setwise.hypergraph;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.IntArrays;

/**
 * Two clusterings of the same items, without the items whose label either lacks. Every measure
 * compares these, and matches number their clusters.
 */
public final class KnownLabels {
  private final Items all;
  private final int @Nullable [] kept;
  private final Alignment<Clustering> aligned;

  /** Takes two clusterings of the same items, in any order. */
  public KnownLabels(Clustering first, Clustering second) {
    all = first.items();
    Clustering other = Alignment.onItemsOf(first, second);
    if (first.unknownCount() + other.unknownCount() == 0) {
      kept = null;
      aligned = new Alignment<>(first, other);
      return;
    }
    kept = IntArrays.where(all.size(), item -> !first.isUnknown(item) && !other.isUnknown(item));
    Items items = all.select(kept);
    int[] newIndex = Alignment.inverse(kept, all.size());
    aligned = new Alignment<>(first.mapItems(items, newIndex), other.mapItems(items, newIndex));
  }

  /** The two clusterings on the items that are left. */
  public Alignment<Clustering> aligned() {
    return aligned;
  }

  /** A measure on all the items of the first clustering, cut down to those that are left. */
  public ItemMeasure restrict(ItemMeasure measure) {
    measure.requireCovers(all);
    return kept == null || measure.isCount()
        ? measure
        : ItemMeasure.ofWeights(IntStream.of(kept).mapToDouble(measure::weight).toArray());
  }
}
