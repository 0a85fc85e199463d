package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ClusteringComparison;
import org.setwise.analysis.ComparisonOptions;
import org.setwise.analysis.ComparisonResult;
import org.setwise.hypergraph.Clustering;
import org.setwise.hypergraph.Named;
import org.setwise.io.ClusteringFormat;
import org.setwise.io.ClusteringReader;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.LabelColumns;
import org.setwise.options.OptionException;
import org.setwise.report.ClusteringComparisonReport;
import org.setwise.run.Run;
import org.setwise.table.Roles;
import org.setwise.weka.ArffFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code setwise compare-clusterings}. */
@Command(
    name = "compare-clusterings",
    description = "Measure how far apart clusterings are, from 0 (the same clusters) to 1.",
    footer = "Example:%n  setwise compare-clusterings labels.csv --reference truth --noise -1")
final class CompareClusteringsCommand extends SetwiseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "A table with a column of labels for each clustering; one label a"
              + " line; item,cluster pairs; one cluster a line; or a name and its list on each line.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--noise",
      order = 20,
      paramLabel = "LABEL",
      description = "The label of items in no cluster, such as -1; each becomes a singleton.")
  private String noise = ClusteringComparison.Options.DEFAULTS.noise();

  @Option(
      names = "--cover-measures",
      order = 21,
      description = "Give Omega and overlapping NMI even where they are slow, or for partitions.")
  private boolean coverMeasures;

  @Option(
      names = "--input-format",
      order = 600,
      split = ",",
      paramLabel = "FORMAT",
      description =
          "table, labels, pairs, clusters, circles (a name, then its items) or memberships (an item, then its clusters): one for all files, or one for each (default: auto, as the content shows).")
  private List<ClusteringFormat> inputFormats = new ArrayList<>();

  @Option(
      names = "--id",
      order = 601,
      paramLabel = "NAME",
      description = "A table's column of item names, or 'none'.")
  private @Nullable String idColumn;

  @Option(
      names = "--ignore",
      order = 602,
      split = ",",
      paramLabel = "NAME",
      description = "Columns that are not clusterings.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--keep",
      order = 603,
      split = ",",
      paramLabel = "NAME",
      description = "Columns that are clusterings although they look like counts or identifiers.")
  private List<String> kept = new ArrayList<>();

  @Mixin private ComparisonFlags flags = new ComparisonFlags();
  @Mixin private FileOptions fileOptions = new FileOptions();
  @Mixin private ReportOption report = new ReportOption();

  @Override
  void execute(Run run) {
    OptionException.check(
        inputFormats.size() <= 1 || inputFormats.size() == files.size(),
        "give --input-format one format, or one for each file");
    ComparisonOptions options = flags.options(fileOptions.csv(), run);
    ComparisonFiles<Clustering> clusterings = flags.read(files, file -> read(file, run), run);
    ComparisonResult<Clustering> result =
        ClusteringComparison.run(
            clusterings.inputs(),
            options.withReference(clusterings.reference()),
            new ClusteringComparison.Options(noise, coverMeasures),
            run);
    flags.writeDendrogram(result);
    emit(flags.table(result));
    report.write(() -> ClusteringComparisonReport.of(result).html());
  }

  private ClusteringFormat format(Path file) {
    int at = inputFormats.size() > 1 ? files.indexOf(file) : inputFormats.size() - 1;
    return at < 0 ? ClusteringFormat.AUTO : inputFormats.get(at);
  }

  private List<Named<Clustering>> read(Path file, Run run) {
    Roles roles = new Roles(Roles.NONE, idColumn, ignored, kept);
    CsvOptions csv = fileOptions.csv().withLabel(noise);
    try (InputFile input = InputFile.open(file, csv.encoding())) {
      return input.isArff()
          ? LabelColumns.ofNominal(roles.apply(ArffFiles.read(input), false, run), file, run)
          : ClusteringReader.read(input, format(file), csv, roles, run);
    }
  }
}
