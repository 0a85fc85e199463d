package org.setwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.io.ColumnTypes;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.io.TextFiles;
import org.setwise.rules.RuleModel;
import org.setwise.run.InputException;
import org.setwise.run.Names;
import org.setwise.run.OptionException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;
import org.setwise.table.Schema;
import org.setwise.table.Spellings;
import org.setwise.table.Table;
import org.setwise.weka.ArffFiles;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Reads DATA, which is ARFF, CSV or TSV, plain or gzipped, and gives its columns their roles. */
final class DataOptions {
  /** The help for a command's DATA parameter. */
  static final String HELP = "A table: ARFF, CSV or TSV, plain or gzipped.";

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
      description = "The column of row labels, or 'none' (default: one called id).")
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
    Table table = table(file, run);
    return InputException.within(
        file,
        () -> {
          Dataset data = roles().apply(table, true, run);
          // A CSV file's class is read as written, so its type does not tell of measurements.
          NominalColumn classes = data.requireClasses();
          if (!isArff(file) && Names.indexOf(nominal, classes.name()) < 0) {
            Roles.requireCategories(classes);
          }
          return data;
        });
  }

  /**
   * A file of test rows or queries, with its columns and labels matched to those of the first file.
   * It has a class if it has a column of the class's name.
   */
  Dataset readLike(Path file, Dataset first, Run run) {
    NominalColumn classes = first.classes();
    return readLike(
        file, first.features().schema(), classes == null ? null : classes.field(), false, run);
  }

  /** Rows for a model. There is no first file, so the columns that options name must be here. */
  Dataset readFor(Path file, RuleModel model, Run run) {
    for (String name : ignored) {
      OptionException.check(
          Names.indexOf(model.schema().names(), name) < 0,
          "the rules use column '" + name + "', so it cannot be ignored");
    }
    return readLike(
        file, model.schema(), Field.nominal(model.classColumn(), model.classes()), true, run);
  }

  private Dataset readLike(
      Path file, Schema features, @Nullable Field classField, boolean onlyFile, Run run) {
    String wantedClass =
        classColumn == null && classField != null ? classField.name() : classColumn;
    Roles wanted = new Roles(wantedClass, idColumn, ignored);
    List<String> needed = new ArrayList<>(features.names());
    Stream.of(classColumn, idColumn)
        .filter(name -> name != null && !name.equals(Roles.NONE))
        .forEach(needed::add);
    Table table =
        table(file, ColumnTypes.INFERRED.like(features).forRoles(wanted).only(needed), run);
    List<String> names = table.schema().names();
    Roles present =
        new Roles(
            onlyFile && classColumn != null ? classColumn : presentOrNone(names, wantedClass),
            onlyFile || idColumn == null ? idColumn : presentOrNone(names, idColumn),
            List.of());
    return InputException.within(
        file,
        () -> {
          Dataset data = present.keeping(names).apply(table, false, run);
          NominalColumn classes = data.classes();
          return new Dataset(
              Spellings.match(table, features, run),
              classes == null || classField == null
                  ? classes
                  : Spellings.match(classes, classField.labels(), run),
              data.ids());
        });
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
    if (isArff(file)) {
      Table table = ArffFiles.read(file, csv().encoding());
      return InputException.within(file, () -> types.apply(table));
    }
    return CsvTableReader.read(file, csv(), types, run);
  }

  static boolean isArff(Path file) {
    return TextFiles.extension(file).equals("arff");
  }

  private static String presentOrNone(List<String> names, @Nullable String name) {
    return name != null && Names.indexOf(names, name) >= 0 ? name : Roles.NONE;
  }
}
