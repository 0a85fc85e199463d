package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.MatchedColumns;
import org.setwise.internal.Names;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.io.InputFile;
import org.setwise.options.OptionException;
import org.setwise.rules.RuleModel;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;
import org.setwise.table.Table;
import org.setwise.weka.ArffFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reads DATA, which is a table in any format, and gives its columns their roles. */
final class DataOptions {
  /** The help for a command's DATA parameter. */
  static final String HELP = "A table: CSV, TSV, ARFF, xlsx or JSON Lines; - is standard input.";

  @Option(
      names = "--class",
      order = 600,
      paramLabel = "NAME",
      description = "The class column, or 'none' (default: one called class or label).")
  private @Nullable String classColumn;

  @Option(
      names = "--id",
      order = 601,
      paramLabel = "NAME",
      description = "The column of row labels, or 'none' (default: one called id or _id).")
  private @Nullable String idColumn;

  @Option(
      names = "--ignore",
      order = 602,
      split = ",",
      paramLabel = "NAME",
      description = "Columns to drop.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--keep",
      order = 602,
      split = ",",
      paramLabel = "NAME",
      description = "Columns to use although they look like identifiers.")
  private List<String> kept = new ArrayList<>();

  @Option(
      names = "--text",
      order = 603,
      split = ",",
      paramLabel = "NAME",
      description = "Columns to read as free text.")
  private List<String> text = new ArrayList<>();

  @Option(
      names = "--nominal",
      order = 604,
      split = ",",
      paramLabel = "NAME",
      description = "Columns to read as categories.")
  private List<String> nominal = new ArrayList<>();

  @Option(
      names = "--counts",
      order = 605,
      split = ",",
      paramLabel = "NAME",
      description = "Columns to read as numbers; distances take them as counts, unscaled.")
  private List<String> counts = new ArrayList<>();

  @Mixin private FileOptions files = new FileOptions();

  /** A column that is given a type is meant to be used. */
  Roles roles() {
    return new Roles(classColumn, idColumn, ignored, kept)
        .keeping(text)
        .keeping(nominal)
        .keeping(counts);
  }

  CsvOptions csv() {
    return files.csv();
  }

  /** The columns named by --counts, as typed. */
  List<String> counts() {
    return counts;
  }

  /** For a command that can do without a class. */
  Dataset read(Path file, Run run) {
    Table table = table(file, run);
    return InputException.within(file, () -> roles().apply(table, false, run));
  }

  /** For a command that identifiers cannot mislead, or whose user picks the columns later. */
  Dataset readWithIdentifiers(Path file, Run run) {
    Table table = table(file, run);
    return InputException.within(
        file, () -> roles().keeping(table.schema().names()).apply(table, false, run));
  }

  /** For a command that has nothing to say about an empty table. */
  Dataset readToCluster(Path file, Run run) {
    Dataset data = read(file, run);
    if (data.rows() == 0) {
      throw new InputException(file + " has no rows to cluster");
    }
    return data;
  }

  /** For a command that needs a class: failing a better one, the last fitting column. */
  Dataset readWithClass(Path file, Run run) {
    try (InputFile input = open(file)) {
      boolean declaresTypes = input.isArff();
      Table table = table(input, types(), run);
      return InputException.within(
          file,
          () -> {
            Dataset data = roles().apply(table, true, run);
            // A CSV file's class is read as written, so its type does not tell of measurements.
            NominalColumn classes = data.requireClasses();
            if (!declaresTypes && Names.indexOf(nominal, classes.name()) < 0) {
              Roles.requireCategories(classes);
            }
            return data;
          });
    }
  }

  /**
   * A file of test rows or queries, with its columns and labels matched to those of the first file.
   * It has a class if it has a column of the class's name.
   */
  Dataset readLike(Path file, Dataset first, Run run) {
    NominalColumn classes = first.classes();
    MatchedColumns matched =
        new MatchedColumns(
            first.features().schema(), classes == null ? null : classes.field(), roles(), false);
    Table table = table(file, matched.types(), run);
    return InputException.within(file, () -> matched.apply(table, run));
  }

  /** Rows for a model, in batches. There is no first file, so named columns must be here. */
  Iterator<Dataset> batchesFor(InputFile file, RuleModel model, Run run) {
    for (String name : ignored) {
      OptionException.check(
          Names.indexOf(model.schema().names(), name) < 0,
          "the rules use column '" + name + "', so it cannot be ignored");
    }
    MatchedColumns matched =
        new MatchedColumns(
            model.schema(), Field.nominal(model.classColumn(), model.classes()), roles(), true);
    Iterator<Table> tables =
        file.isArff()
            ? ArffFiles.batches(file)
            : CsvTableReader.batches(file, csv(), matched.types(), run);
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return tables.hasNext();
      }

      @Override
      public Dataset next() {
        Table table = tables.next();
        file.report("predicting", run);
        return InputException.within(file.path(), () -> matched.apply(table, run));
      }
    };
  }

  InputFile open(Path file) {
    return InputFile.open(file, csv().encoding());
  }

  /** Every column, with the types that the options ask for and no roles. */
  Table table(Path file, Run run) {
    return table(file, types(), run);
  }

  /** The types that the options ask for. */
  ColumnTypes types() {
    return ColumnTypes.INFERRED
        .with(Field.Kind.TEXT, text)
        .with(Field.Kind.NOMINAL, nominal)
        .with(Field.Kind.NUMERIC, counts)
        .forRoles(roles());
  }

  /** Every column, with these types and no roles. */
  Table table(Path file, ColumnTypes types, Run run) {
    try (InputFile input = open(file)) {
      return table(input, types, run);
    }
  }

  Table table(InputFile file, ColumnTypes types, Run run) {
    if (file.isArff()) {
      Table table = ArffFiles.read(file);
      return InputException.within(file.path(), () -> types.apply(table));
    }
    return CsvTableReader.read(file, csv(), types, run);
  }
}
