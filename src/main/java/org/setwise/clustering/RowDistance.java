package org.setwise.clustering;

import java.util.List;
import org.setwise.multiset.Direction;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.run.OptionException;
import org.setwise.run.Run;
import org.setwise.table.Table;

/**
 * How a linkage measures the distance between two rows of a table.
 *
 * @param standardise whether a Euclidean distance first scales each column to unit variance
 * @param multiset how a multiset distance is taken; it must be the symmetric one
 */
public record RowDistance(Kind kind, boolean standardise, MultisetOptions multiset) {
  /** The Euclidean distance between the numbers as they are, as in scipy and R. */
  public static final RowDistance DEFAULT =
      new RowDistance(Kind.EUCLIDEAN, false, MultisetOptions.DEFAULT);

  /** The two families of distance. */
  public enum Kind {
    /** Over the numeric columns. */
    EUCLIDEAN,
    /** Over all columns: counts, measurements, categories and text. */
    MULTISET
  }

  public RowDistance {
    OptionException.check(
        kind == Kind.EUCLIDEAN || !standardise,
        "only the Euclidean distance can be standardised; the multiset distance has its own scale");
    OptionException.check(
        kind == Kind.MULTISET || multiset.equals(MultisetOptions.DEFAULT),
        "the options of the multiset distance have no effect on the Euclidean distance");
    OptionException.check(
        multiset.measure().direction() == Direction.BOTH,
        "a linkage needs a symmetric distance, so the direction must be both");
  }

  /** The distance in a few words, for captions. */
  public String description() {
    if (kind == Kind.MULTISET) {
      return "multiset distance";
    }
    return standardise ? "standardised Euclidean distance" : "Euclidean distance";
  }

  /** The number of matrices that {@link #between} keeps: multiset distances are worth storing. */
  public int storedMatrices() {
    return kind == Kind.MULTISET ? 1 : 0;
  }

  /** The distances between a table's rows, for these linkages, if the heap has room for one. */
  public Distances between(Table table, List<Linkage> linkages, Run run) {
    DistanceMatrix.requireRoom(table.rows(), storedMatrices() + 1);
    if (table.isWeighted()) {
      run.note("a linkage counts each row once, so the rows' weights were not used");
    }
    if (kind == Kind.EUCLIDEAN) {
      return Coordinates.of(table, standardise, run);
    }
    if (linkages.stream().anyMatch(Linkage::isGeometric)) {
      run.note(
          "the median, centroid and Ward linkages presume Euclidean distances: on multiset distances"
              + " their formulas still apply, but their heights are no longer distances of centres");
    }
    MultisetRows rows = MultisetRows.of(table, multiset, run);
    return DistanceMatrix.of(
        rows.size(), (item, from, to, out) -> rows.distancesFrom(item, from, to, out, from), run);
  }
}
