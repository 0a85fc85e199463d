package org.setwise.cli;

import org.setwise.clustering.RowDistance;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.NumberUse;
import org.setwise.multiset.Perturbation;
import picocli.CommandLine.Option;

/** The options that say how a linkage measures the distance between rows. */
final class RowDistanceOptions {
  @Option(
      names = "--distance",
      order = 200,
      paramLabel = "NAME",
      description =
          "euclidean (numeric columns), multiset (all columns), precomputed (the table is a distance"
              + " matrix), or auto (the default): precomputed if it looks so, else euclidean.")
  private RowDistance.Kind kind = RowDistance.DEFAULT.kind();

  @Option(
      names = {"--standardise", "--standardize"},
      order = 201,
      description = "Scale each column to unit variance before a Euclidean distance.")
  private boolean standardise;

  @Option(
      names = "--measure",
      order = 202,
      paramLabel = "NAME",
      description = "Of a multiset distance: steinhaus (the default) or bray-curtis.")
  private Perturbation perturbation = Measure.DEFAULT.perturbation();

  RowDistance distance(DataOptions data) {
    MultisetOptions multiset = MultisetOptions.DEFAULT.withPerturbation(perturbation);
    boolean counts = kind == RowDistance.Kind.MULTISET && !data.counts().isEmpty();
    return new RowDistance(
        kind, standardise, counts ? multiset.withNumbers(NumberUse.COUNTS) : multiset);
  }
}
