package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.Task;
import org.setwise.io.ResultWriter;
import org.setwise.options.Settings;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise train}. */
@Command(
    name = "train",
    description = "Learn IF-THEN rules for a class, save them and print them.",
    footer = "Example:%n  setwise train loans.csv --class repaid --model model.json --max-rules 25")
final class TrainCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "DATA", description = DataFiles.HELP)
  private Path file = Path.of("");

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Save the model here, as JSON, for 'predict'.")
  private @Nullable Path modelFile;

  TrainCommand() {
    super(Task.TRAIN.options(), List.of(RuleModel.RULES_SHOWN), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    RuleLearning.Options options = RuleLearning.Options.of(settings);
    Dataset rows = data.readWithClass(file, run);
    RuleLearning.Result result = RuleLearning.run(rows, options, run);
    if (modelFile != null) {
      ModelFile.write(result.model(), modelFile);
    }
    if (format() == ResultWriter.Format.TABLE) {
      emit(out -> out.write(result.model().listing(settings.get(RuleModel.RULES_SHOWN))));
    } else {
      emit(result.table());
    }
  }
}
