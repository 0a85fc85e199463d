package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.analysis.Task;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Named;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.ClusteringReader;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.LabelColumns;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.report.ClusteringComparisonReport;
import org.setwise.run.Run;
import org.setwise.table.Roles;
import org.setwise.weka.ArffFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code setwise compare-clusterings}. */
@Command(
    name = "compare-clusterings",
    description = "Measure how far apart clusterings are, from 0 (the same clusters) to 1.",
    footer =
        "--reference takes a file, or a name as the result shows it.%n%n"
            + "Example:%n  setwise compare-clusterings labels.csv --reference truth --noise -1")
final class CompareClusteringsCommand extends SetwiseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "A table with a column of labels for each clustering; one label a"
              + " line; item,cluster pairs; one cluster a line; or a name and its list on each line.")
  private List<Path> files = new ArrayList<>();

  @Mixin private ComparisonFlags flags = new ComparisonFlags();
  @Mixin private ReportOption report = new ReportOption();

  CompareClusteringsCommand() {
    super(
        Task.COMPARE_CLUSTERINGS.options(),
        List.of(ClusteringFormat.OPTION, Roles.ID, Roles.IGNORE, Roles.KEEP),
        DataFiles.FILE_OPTIONS);
  }

  @Override
  void execute(Settings settings, Run run) {
    int formats = settings.get(ClusteringFormat.OPTION).size();
    OptionException.check(
        formats == 1 || formats == files.size(),
        "give --input-format one format, or one for each file");
    ComparisonOptions options = ComparisonOptions.of(settings, run);
    ComparisonFiles<Clustering> clusterings =
        ComparisonFiles.read(files, options.reference(), file -> read(file, settings, run), run);
    ComparisonResult<Clustering> result =
        ClusteringComparison.run(
            clusterings.inputs(),
            options.withReference(clusterings.reference()),
            ClusteringComparison.Options.of(settings),
            run);
    flags.writeDendrogram(result);
    emit(flags.table(result));
    report.write(() -> ClusteringComparisonReport.of(result).html());
  }

  private List<Named<Clustering>> read(Path file, Settings settings, Run run) {
    List<ClusteringFormat> formats = settings.get(ClusteringFormat.OPTION);
    int at = formats.size() > 1 ? files.indexOf(file) : 0;
    ClusteringFormat format = at < 0 ? ClusteringFormat.AUTO : formats.get(at);
    Roles roles = Roles.of(settings.with(Roles.CLASS, Roles.NONE));
    CsvOptions csv =
        CsvOptions.of(settings).withLabel(settings.get(ClusteringComparison.Options.NOISE));
    try (InputFile input = InputFile.open(file, csv.encoding())) {
      return input.isArff()
          ? LabelColumns.ofNominal(roles.apply(ArffFiles.read(input), false, run), file, run)
          : ClusteringReader.read(input, format, csv, roles, run);
    }
  }
}
