package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.ItemPolicy;
import org.setwise.hypergraph.Items;
import org.setwise.hypergraph.Named;
import org.setwise.hypergraph.Tree;
import org.setwise.io.ClusteringReader;
import org.setwise.io.CsvOptions;
import org.setwise.io.NewickWriter;
import org.setwise.io.OutputFile;
import org.setwise.io.WeightsReader;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;
import picocli.CommandLine.Option;

/** The options that {@code compare-trees} and {@code compare-clusterings} share. */
final class ComparisonFlags {
  /** The tables that a comparison can print. */
  enum Show {
    PAIRS,
    MATRIX,
    MATCHES
  }

  @Option(
      names = "--reference",
      order = 10,
      paramLabel = "X",
      description = "Compare each with this one: a file, or a name as the result shows it.")
  private @Nullable String reference;

  @Option(
      names = "--items",
      order = 11,
      paramLabel = "WHICH",
      description =
          "Where the items of a pair differ: same refuses (the default), common drops the odd"
              + " ones, all adds them as singletons.")
  private ItemPolicy items = ComparisonOptions.DEFAULTS.items();

  @Option(
      names = "--labels",
      order = 12,
      paramLabel = "FILE",
      description = "The names, one a line, of items that a file knows only by position.")
  private @Nullable Path labels;

  @Option(
      names = "--weights",
      order = 13,
      paramLabel = "FILE",
      description = "Item weights: item,weight rows, or one weight a line.")
  private @Nullable Path weights;

  @Option(
      names = "--permutations",
      order = 14,
      paramLabel = "N",
      description = "Shuffle the items N times, for the distance by chance and a p-value.")
  private int permutations = ComparisonOptions.DEFAULTS.permutations();

  @Option(
      names = "--seed",
      order = 15,
      paramLabel = "N",
      description = "The seed of those shuffles (default: ${DEFAULT-VALUE}).")
  private long seed = ComparisonOptions.DEFAULTS.seed();

  @Option(
      names = "--show",
      order = 16,
      paramLabel = "TABLE",
      description = "pairs (the default), the square matrix, or all the matches.")
  private Show show = Show.PAIRS;

  @Option(
      names = "--dendrogram",
      order = 17,
      paramLabel = "FILE",
      description = "Also write a Newick tree of the inputs themselves, by average linkage.")
  private @Nullable Path dendrogram;

  <H> ComparisonFiles<H> read(List<Path> files, Function<Path, List<Named<H>>> reader, Run run) {
    return ComparisonFiles.read(files, reference, reader, run);
  }

  /** The options but for the reference, whose name is known once the files are read. */
  ComparisonOptions options(CsvOptions csv, Run run) {
    return ComparisonOptions.DEFAULTS
        .withItems(items)
        .withPermutations(permutations, seed)
        .withLabels(
            labels == null
                ? null
                : Items.named(ClusteringReader.readLabels(labels, csv.encoding(), run)))
        .withWeights(weights == null ? null : WeightsReader.read(weights, csv, run));
  }

  ResultTable table(ComparisonResult<?> result) {
    return switch (show) {
      case PAIRS -> result.distances();
      case MATRIX -> result.matrix();
      case MATCHES -> result.matches();
    };
  }

  /** Writes the dendrogram of the inputs, if it was asked for. */
  void writeDendrogram(ComparisonResult<?> result) {
    if (dendrogram == null) {
      return;
    }
    Tree methods = result.methods();
    if (methods == null) {
      throw new InputException(
          "--dendrogram needs three or more inputs, a distance for every pair, and no --reference");
    }
    OutputFile.write(dendrogram, out -> out.write(NewickWriter.write(methods) + "\n"));
  }
}
