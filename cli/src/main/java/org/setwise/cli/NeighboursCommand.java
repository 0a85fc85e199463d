package org.setwise.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.RowNeighbours;
import org.setwise.analysis.Task;
import org.setwise.options.Settings;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise neighbours}. */
@Command(
    name = "neighbours",
    description = "Find the nearest rows, exactly, by a multiset distance.",
    footer = "Example:%n  setwise neighbours articles.tsv --queries new.tsv -k 3 --explain")
final class NeighboursCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--queries",
      order = 1,
      paramLabel = "FILE",
      description = "The rows to find neighbours for (default: each row of DATA, among the rest).")
  private @Nullable Path queryFile;

  NeighboursCommand() {
    super(Task.NEIGHBOURS.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    RowNeighbours.Options options = RowNeighbours.Options.of(settings);
    Dataset stored = data.read(file, run);
    Dataset queries = queryFile == null ? null : data.readLike(queryFile, stored, run);
    emit(RowNeighbours.run(stored, queries, options, run));
  }
}
