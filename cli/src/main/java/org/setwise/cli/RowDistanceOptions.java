package org.setwise.cli;

import org.setwise.clustering.RowDistance;
import org.setwise.multiset.Measure;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.Perturbation;
import org.setwise.multiset.WordUse;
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

  @Option(
      names = "--words",
      order = 203,
      paramLabel = "USE",
      description = "Of a multiset distance: " + MultisetFlags.WORDS_HELP)
  private WordUse words = MultisetOptions.DEFAULT.words();

  RowDistance distance(DataOptions data) {
    MultisetOptions multiset =
        MultisetOptions.DEFAULT.withPerturbation(perturbation).withWords(words);
    return new RowDistance(
        kind,
        standardise,
        kind == RowDistance.Kind.MULTISET ? multiset.withCounts(data.counts()) : multiset);
  }
}
