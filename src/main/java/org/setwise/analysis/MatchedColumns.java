package org.setwise.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.io.ColumnTypes;
import org.setwise.options.OptionException;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;
import org.setwise.table.Schema;
import org.setwise.table.Spellings;
import org.setwise.table.Table;

/**
 * Reads a table as one for a model, or as the second of two: columns are matched by name and labels
 * by meaning. It has a class if it has a column of the class's name.
 *
 * @param roles what the user said
 * @param alone whether the roles were said of this table alone, so that it must have their columns
 */
public record MatchedColumns(
    Schema features, @Nullable Field classField, Roles roles, boolean alone) {
  /** For the rows that a model is to classify. They need only the columns that its rules use. */
  public static MatchedColumns of(RuleModel model, Roles roles) {
    Schema used = model.narrowed().schema();
    for (String name : roles.ignored()) {
      OptionException.check(
          Names.indexOf(used.names(), name) < 0,
          "the rules use column '" + name + "', so it cannot be ignored");
    }
    return new MatchedColumns(
        used, Field.nominal(model.classColumn(), model.classes()), roles, true);
  }

  /** The types to read a file with. Columns that are not needed may hold anything. */
  public ColumnTypes types() {
    List<String> needed = new ArrayList<>(features.names());
    Stream.of(roles.classColumn(), roles.idColumn())
        .filter(name -> name != null && !name.equals(Roles.NONE))
        .forEach(needed::add);
    List<Field> known = new ArrayList<>(features.fields());
    if (classField != null) {
      known.add(classField);
    }
    return ColumnTypes.INFERRED
        .like(new Schema(known))
        .forRoles(new Roles(wantedClass(), roles.idColumn(), roles.ignored()))
        .only(needed);
  }

  /** The table's features in the known order and coding, with its class and ids. */
  public Dataset apply(Table table, Run run) {
    List<String> names = table.schema().names();
    String id = roles.idColumn();
    Roles present =
        new Roles(
            alone && roles.classColumn() != null ? wantedClass() : orNone(names, wantedClass()),
            alone || id == null ? id : orNone(names, id),
            List.of(),
            names);
    Dataset data = present.apply(table, false, run);
    NominalColumn classes = data.classes();
    return new Dataset(
        Spellings.match(table, features, run),
        classes == null || classField == null
            ? classes
            : Spellings.match(classes, classField.labels(), run),
        data.ids());
  }

  private @Nullable String wantedClass() {
    return roles.classColumn() == null && classField != null
        ? classField.name()
        : roles.classColumn();
  }

  private static String orNone(List<String> names, @Nullable String name) {
    return name != null && Names.indexOf(names, name) >= 0 ? name : Roles.NONE;
  }
}
