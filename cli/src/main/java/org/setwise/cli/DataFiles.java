package org.setwise.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.setwise.analysis.MatchedColumns;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.io.InputFile;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.rules.RuleModel;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;
import org.setwise.table.Table;
import org.setwise.weka.ArffFiles;

/** Reads DATA, which is a table in any format, and gives its columns their roles. */
record DataFiles(Settings settings) {
  /** The help for a command's DATA parameter. */
  static final String HELP = "A table: CSV, TSV, ARFF, xlsx or JSON Lines; - is standard input.";

  /** How files are written, for when they do not show it. */
  static final List<Option<?>> FILE_OPTIONS = Settings.readBy(CsvOptions::of);

  /** The columns' roles and types, and then those. */
  static final List<Option<?>> OPTIONS =
      Settings.readBy(
          settings -> {
            Roles.of(settings);
            CsvOptions.of(settings);
          });

  Roles roles() {
    return Roles.of(settings);
  }

  CsvOptions csv() {
    return CsvOptions.of(settings);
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
      // A CSV file's class is read as written, so its type does not tell of measurements.
      return InputException.within(
          file,
          () ->
              declaresTypes
                  ? roles().apply(table, true, run)
                  : Roles.withClass(table, settings, run));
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
    MatchedColumns matched = MatchedColumns.of(model, roles());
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
    return ColumnTypes.of(settings);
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
