package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.setwise.analysis.RoughQuery;
import org.setwise.analysis.RoughQuery.Options;
import org.setwise.analysis.RoughQuery.Question;
import org.setwise.rough.Level;
import org.setwise.rough.query.Query;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise query}. */
@Command(
    name = "query",
    description =
        "Find the rows that match an expression certainly or possibly, or are a little better or worse.",
    footer =
        "Example:%n  setwise query examples/wu-hu.csv '(a=18 and d=s) or (b=10 and d=m)' \\%n    --settings examples/wu-hu.json --ask better")
final class QueryCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "EXPRESSION",
      description =
          "Comparisons (= != < <= > >=) joined by and, or, not and brackets; quote names and values with spaces or signs.")
  private String expression = "";

  @Option(
      names = "--ask",
      order = 1,
      split = ",",
      paramLabel = "QUESTION",
      description =
          "matches (the default), consistently, certainly, possibly, mutually-similar, or any of better, worse, same.")
  private List<Question> ask = new ArrayList<>(Options.DEFAULTS.ask());

  @Option(
      names = "--level",
      order = 2,
      paramLabel = "LEVEL",
      description = "The granules that expand the matches: su (the default), sc or sl.")
  private Level level = Options.DEFAULTS.level();

  @Option(
      names = "--max-alternatives",
      order = 3,
      paramLabel = "N",
      description = "At level sc, the most answers (default: ${DEFAULT-VALUE}).")
  private int maxAlternatives = Options.DEFAULTS.maxAlternatives();

  @Option(
      names = "--max-classes",
      order = 4,
      paramLabel = "N",
      description =
          "For mutually-similar, fail past this many classes (default: ${DEFAULT-VALUE}).")
  private long maxClasses = Options.DEFAULTS.maxClasses();

  @Option(
      names = "--search-steps",
      order = 5,
      paramLabel = "N",
      description = "The steps before a row is left undecided (default: ${DEFAULT-VALUE}).")
  private long searchSteps = Options.DEFAULTS.searchSteps();

  @Mixin private ToleranceFlags tolerance = new ToleranceFlags();
  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    Options options =
        new Options(
            tolerance.settings(), Set.copyOf(ask), level, maxAlternatives, maxClasses, searchSteps);
    Query query = Query.parse(expression);
    emit(RoughQuery.run(data.read(file, run), query, options, run));
  }
}
