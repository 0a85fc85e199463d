package org.setwise.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.RuleLearning.Learner;
import org.setwise.io.ResultWriter;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise train}. */
@Command(
    name = "train",
    description = "Learn IF-THEN rules for a class, save them and print them.",
    footer = "Example:%n  setwise train loans.csv --class repaid --model model.json --max-rules 25")
final class TrainCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataOptions.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Save the model here, as JSON, for 'predict'.")
  private @Nullable Path modelFile;

  @Option(
      names = "--learner",
      paramLabel = "NAME",
      description = "boosted (the default), one-pass or as-published.")
  private Learner learner = RuleLearning.Options.DEFAULTS.learner();

  @Option(
      names = "--max-rules",
      paramLabel = "N",
      description = "Keep at most this many boosted rules (default: it stops by itself).")
  private int maxRules = RuleLearning.Options.DEFAULTS.maxRules();

  @Option(
      names = "--alpha",
      paramLabel = "X",
      description = "The least perturbation of a one-pass rule (default: 0, or 0.7 as published).")
  private @Nullable Double alpha;

  @Option(
      names = "--weights-are-counts",
      description = "An ARFF row of weight 3 is three rows, not one row that matters more.")
  private boolean weightsAreCounts;

  @Option(
      names = "--rules-shown",
      paramLabel = "N",
      description = "Rules in the table format (default: 200; 0 for all). CSV and JSON have all.")
  private int rulesShown = RuleModel.RULES_SHOWN;

  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    RuleLearning.Options options =
        new RuleLearning.Options(learner, maxRules, alpha, weightsAreCounts);
    int shown = RuleModel.checkRulesShown(rulesShown);
    Dataset rows = data.readWithClass(file, run);
    RuleLearning.Result result = RuleLearning.run(rows, options, run);
    if (modelFile != null) {
      ModelFile.write(result.model(), modelFile);
    }
    if (format() == ResultWriter.Format.TABLE) {
      emit(out -> out.write(result.model().listing(shown)));
    } else {
      emit(result.table());
    }
  }
}
