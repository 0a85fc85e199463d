package org.setwise.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.RowNeighbours;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise neighbours}. */
@Command(
    name = "neighbours",
    description = "Find the nearest rows, exactly, by a multiset distance.",
    footer = "Example:%n  setwise neighbours articles.tsv --queries new.tsv -k 3 --explain")
final class NeighboursCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--queries",
      order = 1,
      paramLabel = "FILE",
      description = "The rows to find neighbours for (default: each row of DATA, among the rest).")
  private @Nullable Path queryFile;

  @Option(
      names = "-k",
      order = 2,
      paramLabel = "N",
      description = "Neighbours for each query (default: 5, or all within --radius).")
  private @Nullable Integer k;

  @Option(
      names = "--radius",
      order = 3,
      paramLabel = "X",
      description = "The largest distance that a neighbour may have.")
  private @Nullable Double radius;

  @Option(
      names = "--list-ties",
      order = 4,
      description = "Also list the rows that tie with the last, which further_ties counts.")
  private boolean listTies;

  @Mixin private MultisetFlags multisets = new MultisetFlags();
  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    RowNeighbours.Options usual = RowNeighbours.Options.DEFAULT;
    RowNeighbours.Options options =
        new RowNeighbours.Options(
            Objects.requireNonNullElse(k, radius == null ? usual.k() : Integer.MAX_VALUE),
            Objects.requireNonNullElse(radius, usual.radius()),
            listTies,
            multisets.options(data));
    Dataset stored = data.read(file, run);
    Dataset queries = queryFile == null ? null : data.readLike(queryFile, stored, run);
    emit(RowNeighbours.run(stored, queries, options, run));
  }
}
