package org.setwise.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.Tree;
import org.setwise.io.NewickWriter;
import org.setwise.io.OutputFile;
import org.setwise.run.InputException;
import org.setwise.table.ResultTable;
import picocli.CommandLine.Option;

/** What {@code compare-trees} and {@code compare-clusterings} print and write. */
final class ComparisonFlags {
  /** The tables that a comparison can print. */
  enum Show {
    PAIRS,
    MATRIX,
    MATCHES
  }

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
