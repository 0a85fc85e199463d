package org.setwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.LabelledRows;
import org.setwise.cli.contest.Contender;
import org.setwise.cli.contest.Contest;
import org.setwise.cli.contest.Fold;
import org.setwise.cli.contest.Standings;
import org.setwise.io.ResultWriter;
import org.setwise.io.TextFiles;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.rules.RowWeights;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Schema;
import org.setwise.weka.WekaTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import weka.core.Instances;

/** {@code setwise benchmark}. */
@Command(
    name = "benchmark",
    description = "Compare our classifiers with Weka's, on identical folds.",
    footer =
        "Example:%n  setwise benchmark loans.csv --against \"J48 -C 0.1,Logistic\" --report loans.html")
final class BenchmarkCommand extends SetwiseCommand {
  private static final String CREDIT = "/weka/gui/knowledgeflow/templates/credit-g.arff";

  @Parameters(
      paramLabel = "DATA",
      description = DataFiles.HELP + " Without any, the credit data that comes with Weka.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--test",
      paramLabel = "FILE",
      description = "Test on this file in place of cross-validation.")
  private @Nullable Path test;

  @Option(
      names = "--against",
      split = ",(?!\\d)",
      splitSynopsisLabel = ",",
      paramLabel = "SCHEME",
      description =
          "Weka classifiers with their options, or 'none' (default: ZeroR, naive Bayes, J48, JRip, PART, SMO, RandomForest, IBk).")
  private List<String> against = new ArrayList<>();

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "Folds of stratified cross-validation (default: ${DEFAULT-VALUE}).")
  private int folds = 10;

  @Option(
      names = "--repeats",
      paramLabel = "N",
      description = "Times to repeat it, each with the next seed (default: ${DEFAULT-VALUE}).")
  private int repeats = 1;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the folds (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(
      names = "--words",
      paramLabel = "N",
      description =
          "How many of a training fold's commonest words a classifier gets that cannot read text; 0 is all (default: ${DEFAULT-VALUE}).")
  private int words = 2000;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "For one classifier on one data set (default: 60).")
  private double timeLimit = 60;

  @Mixin private ReportOption report = new ReportOption();

  /** A data set, read and cut up. */
  private record Entry(String name, Schema features, List<Supplier<Fold>> folds) {}

  BenchmarkCommand() {
    super(DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    OptionException.check(test == null || files.size() == 1, "--test goes with one DATA file");
    Contest contest = new Contest(words, timeLimit);
    List<Contender> named =
        against.stream()
            .filter(name -> !name.equalsIgnoreCase("none"))
            .map(Contender::named)
            .toList();
    // Every file is read first, so that a mistake in the last shows before any training.
    List<Entry> entries =
        files.isEmpty()
            ? List.of(entry("credit-g", credit(data, run), data, run))
            : files.stream()
                .map(file -> entry(TextFiles.stem(file), data.readWithClass(file, run), data, run))
                .toList();
    List<List<Contest.Outcome>> outcomes = new ArrayList<>();
    for (Entry entry : entries) {
      List<Contender> contenders = new ArrayList<>(Contender.setwise());
      contenders.addAll(against.isEmpty() ? Contender.standard(entry.features()) : named);
      outcomes.add(contest.run(entry.name(), entry.folds(), contenders, run));
    }
    run.note(
        "%s; times are processor seconds in all; each verdict compares accuracy with the first row's"
            .formatted(test == null ? folds + "-fold cross-validation" : "tested on " + test));
    Standings standings = new Standings(outcomes);
    emit(format() == ResultWriter.Format.TABLE ? standings.overview() : standings.table());
    report.write(() -> standings.html(run.notes()));
  }

  private Entry entry(String name, Dataset train, DataFiles data, Run run) {
    Schema features = train.features().schema();
    if (test == null) {
      return new Entry(
          name, features, Fold.stratified(labelled(train, name, run), folds, repeats, seed));
    }
    NominalColumn classes = train.requireClasses();
    Dataset rows = data.readLike(test, train, run);
    if (rows.classes() == null) {
      throw new InputException(test + ": there is no column '" + classes.name() + "'");
    }
    // Weka's classifiers need one header for both files, with the labels of both.
    Dataset tested = Dataset.of(rows.features(), rows.classes());
    Dataset trained =
        Dataset.of(
            train.features().alignTo(tested.features().schema()),
            classes.recoded(tested.requireClasses().labels()));
    Fold fold = new Fold(labelled(trained, name, run), labelled(tested, TextFiles.stem(test), run));
    return new Entry(name, features, List.of(() -> fold));
  }

  /** Weights get a mean of 1, as many of Weka's classifiers take them for numbers of rows. */
  private static Instances labelled(Dataset rows, String name, Run run) {
    Instances instances = WekaTables.instances(RowWeights.relative(rows), name);
    instances.deleteWithMissingClass();
    if (instances.sumOfWeights() == 0) {
      throw new InputException(name + " has no rows with a class");
    }
    if (instances.size() < rows.rows()) {
      run.note(name + ": " + LabelledRows.leftOut(rows.rows() - instances.size()));
    }
    return instances;
  }

  private static Dataset credit(DataFiles data, Run run) {
    try (Reader text =
        new InputStreamReader(
            Objects.requireNonNull(Instances.class.getResourceAsStream(CREDIT)), UTF_8)) {
      return data.roles()
          .apply(data.types().apply(WekaTables.table(new Instances(text))), true, run);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
