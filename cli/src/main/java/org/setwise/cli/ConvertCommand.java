package org.setwise.cli;

import java.nio.file.Path;
import java.util.List;
import org.setwise.io.OutputFile;
import org.setwise.io.ResultWriter;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.run.OptionException;
import org.setwise.run.Run;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;
import org.setwise.weka.ArffFiles;
import org.setwise.weka.WekaTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code setwise convert}. */
@Command(
    name = "convert",
    description = "Convert a table between CSV, TSV and ARFF.",
    footer = "Example:%n  setwise convert survey.csv survey.arff --nominal postcode")
final class ConvertCommand extends SetwiseCommand {
  @Parameters(index = "0", paramLabel = "IN", description = DataOptions.HELP)
  private Path in = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "Its ending gives the format: .csv, .tsv or .arff, with or without .gz.")
  private Path out = Path.of("");

  @Mixin private DataOptions data = new DataOptions();

  @Override
  void execute(Run run) {
    OptionException.check(
        !directsResult(), "convert takes no --out or --format: OUT names the file and its format");
    String format = TextFiles.extension(out);
    OptionException.check(
        List.of("csv", "tsv", "arff").contains(format),
        "the name '" + out + "' must end in .csv, .tsv or .arff, with or without .gz");
    Table all = data.table(in, run);
    List<Integer> ignored = data.roles().ignored().stream().map(all.schema()::require).toList();
    Table table = all.keep(column -> !ignored.contains(column));
    if (format.equals("arff")) {
      ArffFiles.write(WekaTables.instances(table, TextFiles.stem(in)), out);
      return;
    }
    if (table.isWeighted()) {
      throw new InputException(in + " has row weights, which only ARFF can hold");
    }
    OutputFile.write(
        out,
        text ->
            ResultWriter.separated(ResultTable.of(table), format.equals("tsv") ? '\t' : ',', text));
  }
}
