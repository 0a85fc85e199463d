package org.setwise.cli;

import java.nio.file.Path;
import org.setwise.analysis.RoughQuery;
import org.setwise.analysis.RoughQuery.Options;
import org.setwise.analysis.Task;
import org.setwise.options.Settings;
import org.setwise.rough.query.Query;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code setwise query}. */
@Command(
    name = "query",
    description =
        "Find the rows that match an expression certainly or possibly, or are a little better or worse.",
    footer =
        "Example:%n  setwise query examples/wu-hu.csv '(a=18 and d=s) or (b=10 and d=m)' \\%n    --settings examples/wu-hu.json --ask better")
final class QueryCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "EXPRESSION",
      description =
          "Comparisons (= != < <= > >=) joined by and, or, not and brackets; quote names and values with spaces or signs.")
  private String expression = "";

  QueryCommand() {
    super(Task.QUERY.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    Options options = Options.of(settings);
    Query query = Query.parse(expression);
    emit(RoughQuery.run(data.read(file, run), query, options, run));
  }
}
