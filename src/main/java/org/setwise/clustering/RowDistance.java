package org.setwise.clustering;

import java.util.List;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.PerturbationDirection;
import org.setwise.options.OptionException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.SquareColumns;
import org.setwise.table.Table;

/**
 * How a linkage measures the distance between two rows of a table.
 *
 * @param standardise whether a Euclidean distance first scales each column to unit variance
 * @param multiset how a multiset distance is taken; it must be the symmetric one
 */
public record RowDistance(Kind kind, boolean standardise, MultisetOptions multiset) {
  /** The Euclidean distance between the numbers as they are, unless they are distances already. */
  public static final RowDistance DEFAULT =
      new RowDistance(Kind.AUTO, false, MultisetOptions.DEFAULT);

  /** Where the distances come from. */
  public enum Kind {
    /** Precomputed if the table is square and symmetric with a zero diagonal; else Euclidean. */
    AUTO,
    /** Over the numeric columns. */
    EUCLIDEAN,
    /** Over all columns: counts, measurements, categories and text. */
    MULTISET,
    /** The numeric columns are the distances, a column for each row. */
    PRECOMPUTED
  }

  public RowDistance {
    OptionException.check(
        kind == Kind.AUTO || kind == Kind.EUCLIDEAN || !standardise,
        "only the Euclidean distance can be standardised; the others have their own scale");
    OptionException.check(
        kind == Kind.MULTISET || multiset.equals(MultisetOptions.DEFAULT),
        "the options of the multiset distance have no effect on another distance");
    OptionException.check(
        multiset.measure().direction() == PerturbationDirection.BOTH,
        "a linkage needs a symmetric distance, so the direction must be both");
  }

  /** The distance that this is on a table: never {@link Kind#AUTO}. A note tells of distances. */
  public RowDistance on(Table table, Run run) {
    if (kind == Kind.PRECOMPUTED) {
      return this;
    }
    if (!SquareColumns.of(table).areDistances()) {
      return kind == Kind.AUTO ? new RowDistance(Kind.EUCLIDEAN, standardise, multiset) : this;
    }
    String square = "the table is square and symmetric with a zero diagonal, ";
    if (kind != Kind.AUTO) {
      run.note(
          square + "but was not taken as distances, since the " + description() + " was chosen");
      return this;
    }
    run.note(
        square
            + "so its numbers are taken as the distances"
            + (standardise ? ", unstandardised" : "")
            + " (if they are measurements, set the distance to euclidean)");
    return new RowDistance(Kind.PRECOMPUTED, false, multiset);
  }

  /** The data, with the names that a table of distances gives its rows if they have no ids. */
  public Dataset named(Dataset data) {
    return kind == Kind.PRECOMPUTED ? new DistanceTable(data.features()).named(data) : data;
  }

  /** The distance in a few words, for captions. */
  public String description() {
    return switch (kind) {
      case AUTO, EUCLIDEAN ->
          standardise ? "standardised Euclidean distance" : "Euclidean distance";
      case MULTISET -> "multiset distance";
      case PRECOMPUTED -> "precomputed distance";
    };
  }

  /** The number of matrices that {@link #between} keeps: only Euclidean ones are not stored. */
  public int storedMatrices() {
    return kind == Kind.EUCLIDEAN ? 0 : 1;
  }

  /** The distances between a table's rows, for these linkages, if the heap has room for one. */
  public Distances between(Table table, List<Linkage> linkages, Run run) {
    if (kind == Kind.AUTO) {
      return on(table, run).between(table, linkages, run);
    }
    DistanceMatrix.requireRoom(table.rows(), storedMatrices() + 1);
    if (table.isWeighted()) {
      run.note("a linkage counts each row once, so the rows' weights were not used");
    }
    if (kind == Kind.EUCLIDEAN) {
      return Coordinates.of(table, standardise, run);
    }
    if (linkages.stream().anyMatch(Linkage::isGeometric)) {
      run.note(
          "the median, centroid and Ward linkages presume Euclidean distances: on others"
              + " their formulas still apply, but their heights are not distances of centres");
    }
    if (kind == Kind.PRECOMPUTED) {
      return new DistanceTable(table).distances(run);
    }
    MultisetRows rows = MultisetRows.of(table, multiset, run);
    return DistanceMatrix.of(
        rows.size(), (item, from, to, out) -> rows.distancesFrom(item, from, to, out, from), run);
  }
}
