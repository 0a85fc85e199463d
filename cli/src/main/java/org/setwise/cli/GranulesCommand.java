package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.setwise.analysis.RoughGranules;
import org.setwise.analysis.RoughGranules.Options;
import org.setwise.rough.Level;
import org.setwise.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise granules}. */
@Command(
    name = "granules",
    description = "List the rows that are like each row: a little better, worse or the same.",
    footer = "Example:%n  setwise granules examples/wu-hu.csv --settings examples/wu-hu.json")
final class GranulesCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--level",
      order = 1,
      paramLabel = "LEVEL",
      description =
          "su: all tolerant rows (the default); sc: each maximal class; sl: the rows in all of those.")
  private Level level = Options.DEFAULTS.level();

  @Option(
      names = "--rows",
      order = 2,
      split = ",",
      paramLabel = "ID",
      description = "Only these rows.")
  private List<String> rows = new ArrayList<>();

  @Option(names = "--sizes", order = 3, description = "Count the members, without naming them.")
  private boolean sizes;

  @Option(
      names = "--max-classes",
      order = 4,
      paramLabel = "N",
      description = "At level sc, fail past this many lines (default: ${DEFAULT-VALUE}).")
  private long maxClasses = Options.DEFAULTS.maxClasses();

  @Mixin private ToleranceFlags tolerance = new ToleranceFlags();
  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    Options options = new Options(tolerance.settings(), level, sizes, rows, maxClasses);
    emit(RoughGranules.run(data.read(file, run), options, run));
  }
}
