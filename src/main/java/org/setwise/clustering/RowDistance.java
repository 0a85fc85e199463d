package org.setwise.clustering;

import java.util.List;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.PerturbationDirection;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Roles;
import org.setwise.table.SquareColumns;
import org.setwise.table.Table;

/**
 * How a linkage measures the distance between two rows of a table.
 *
 * @param multiset how a multiset distance is taken; it must be the symmetric one
 */
public record RowDistance(Kind kind, boolean standardise, MultisetOptions multiset) {
  public static final Option<Kind> DISTANCE =
      Option.of("distance", ValueType.choice(Kind.class), "Distance")
          .means(
              "Euclidean takes the numeric columns, and multiset all columns. Precomputed takes the"
                  + " table as a distance matrix. Auto is precomputed if the table looks so, and else "
                  + "Euclidean.")
          .byDefault(Kind.AUTO);
  public static final Option<Boolean> STANDARDISE =
      Option.of("standardise", ValueType.FLAG, "Standardise")
          .or("standardize")
          .needs(DISTANCE.is(Kind.AUTO), DISTANCE.is(Kind.EUCLIDEAN))
          .means("Scales each column to unit variance.")
          .byDefault(false);

  /** The Euclidean distance between the numbers as they are, unless they are distances already. */
  public static final RowDistance DEFAULT = of(Settings.NONE);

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
    STANDARDISE.check(standardise, DISTANCE.is(kind));
    OptionException.check(
        kind == Kind.MULTISET || multiset.equals(MultisetOptions.DEFAULT),
        Message.of("the options of the multiset distance need %s", DISTANCE.is(Kind.MULTISET)));
    OptionException.check(
        multiset.measure().direction() == PerturbationDirection.BOTH,
        "a linkage needs a symmetric distance, so the direction must be both");
  }

  public static RowDistance of(Settings settings) {
    Kind kind = settings.get(DISTANCE);
    boolean standardise = settings.get(STANDARDISE);
    MultisetOptions multiset =
        MultisetOptions.DEFAULT
            .withPerturbation(settings.get(Measure.MEASURE))
            .withWords(settings.get(MultisetOptions.WORDS));
    List<String> counts = settings.get(Roles.COUNTS);
    return new RowDistance(
        kind, standardise, kind == Kind.MULTISET ? multiset.withCounts(counts) : multiset);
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
    if (kind != Kind.EUCLIDEAN && linkages.stream().anyMatch(Linkage::isGeometric)) {
      run.note(
          "the median, centroid and Ward linkages presume Euclidean distances: on others"
              + " their formulas still apply, but their heights are not distances of centres");
    }
    return switch (kind) {
      case AUTO, EUCLIDEAN -> Coordinates.of(table, standardise, run);
      case PRECOMPUTED -> new DistanceTable(table).distances(run);
      case MULTISET -> {
        MultisetRows rows = MultisetRows.of(table, multiset, run);
        yield DistanceMatrix.of(rows.size(), rows::distancesFrom, run);
      }
    };
  }
}
