package org.setwise.cli;

import java.nio.file.Path;
import java.util.Iterator;
import org.setwise.analysis.RulePrediction;
import org.setwise.analysis.Task;
import org.setwise.io.InputFile;
import org.setwise.io.ResultWriter;
import org.setwise.options.Settings;
import org.setwise.rules.ModelFile;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code setwise predict}. */
@Command(
    name = "predict",
    description = "Classify rows with a model that 'train' saved.",
    footer = "Example:%n  setwise predict model.json applications.csv --explain")
final class PredictCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "MODEL", description = "The model file.")
  private Path modelFile = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      description = DataFiles.HELP + " Its columns are matched by name.")
  private Path file = Path.of("");

  PredictCommand() {
    super(Task.PREDICT.options(), DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    RulePrediction.Options options = RulePrediction.Options.of(settings);
    RuleModel model = ModelFile.read(modelFile).narrowed();
    try (InputFile input = data.open(file)) {
      Iterator<Dataset> rows = data.batchesFor(input, model, run);
      if (options.explain() && format() == ResultWriter.Format.TABLE) {
        emit(out -> RulePrediction.writeExplanations(model, rows, out, run));
      } else {
        emit(RulePrediction.run(model, rows, options, run));
      }
    }
  }
}
