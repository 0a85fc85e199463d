package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.setwise.io.CsvCopy;
import org.setwise.io.InputFile;
import org.setwise.io.OutputFile;
import org.setwise.io.ResultWriter;
import org.setwise.io.TextFiles;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;
import org.setwise.weka.ArffFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code setwise convert}. */
@Command(
    name = "convert",
    description = "Convert a table to CSV, TSV or ARFF.",
    footer = "Example:%n  setwise convert survey.csv survey.arff --nominal postcode")
final class ConvertCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "IN", description = DataFiles.HELP)
  private Path in = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "Its ending gives the format: .csv, .tsv or .arff, with or without .gz.")
  private Path out = Path.of("");

  ConvertCommand() {
    super(DataFiles.OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    DataFiles data = new DataFiles(settings);
    OptionException.check(
        !directsResult(), "convert takes no --out or --format: OUT names the file and its format");
    String format = TextFiles.extension(out);
    OptionException.check(
        List.of("csv", "tsv", "arff").contains(format),
        "the name '" + out + "' must end in .csv, .tsv or .arff, with or without .gz");
    char separator = format.equals("tsv") ? '\t' : ',';
    try (InputFile input = data.open(in)) {
      if (format.equals("arff")) {
        ArffFiles.write(table(data, input, run), TextFiles.stem(in), out);
      } else if (input.isArff()) {
        Table table = table(data, input, run);
        if (table.isWeighted()) {
          throw new InputException(in + " has row weights, which only ARFF can hold");
        }
        OutputFile.write(
            out, text -> ResultWriter.separated(ResultTable.of(table), separator, text));
      } else {
        CsvCopy copy = new CsvCopy(input, data.csv(), data.types(), data.roles().ignored(), run);
        OutputFile.write(out, text -> copy.write(separator, text));
      }
    }
  }

  private static Table table(DataFiles data, InputFile input, Run run) {
    Table all = data.table(input, data.types(), run);
    List<Integer> ignored = data.roles().ignored().stream().map(all.schema()::require).toList();
    return all.keep(column -> !ignored.contains(column));
  }
}
