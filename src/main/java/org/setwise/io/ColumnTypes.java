package org.setwise.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.Roles;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/**
 * The types that columns must have, whatever their cells look like.
 *
 * @param named by the names that the user typed; each must be a column
 * @param expected by exact name, for those columns that the file has: a second file is read with
 *     the types of the first
 * @param known the columns of a model or of a first file, whose labels and dates are to be matched
 * @param enough see {@link #only}; null to read every column
 */
public record ColumnTypes(
    Map<String, Field.Kind> named,
    Map<String, Field.Kind> expected,
    List<Field> known,
    @Nullable List<String> enough) {
  /** Every type follows from the cells. */
  public static final ColumnTypes INFERRED = new ColumnTypes(Map.of(), Map.of(), List.of(), null);

  public ColumnTypes {
    named = Map.copyOf(named);
    expected = Map.copyOf(expected);
  }

  /** The types that a user's settings ask for, with the class and the ids as written. */
  public static ColumnTypes of(Settings settings) {
    return INFERRED
        .forRoles(Roles.of(settings))
        .with(Field.Kind.TEXT, settings.get(Roles.TEXT))
        .with(Field.Kind.NOMINAL, settings.get(Roles.NOMINAL))
        .with(Field.Kind.NUMERIC, settings.get(Roles.COUNTS));
  }

  /** With these columns of this kind. */
  public ColumnTypes with(Field.Kind kind, List<String> names) {
    Map<String, Field.Kind> more = new HashMap<>(named);
    for (String name : names) {
      Field.Kind before = more.put(name, kind);
      OptionException.check(
          before == null || before == kind, "column '" + name + "' is given two types");
    }
    return new ColumnTypes(more, expected, known, enough);
  }

  /** With the types of a model's or another file's columns. */
  public ColumnTypes like(Schema schema) {
    Map<String, Field.Kind> more = new HashMap<>(expected);
    for (Field field : schema.fields()) {
      more.put(field.name(), field.datePattern() == null ? field.kind() : Field.Kind.NOMINAL);
    }
    return new ColumnTypes(named, more, schema.fields(), enough);
  }

  /**
   * Leaves out the columns that have no type here. A file that lacks one of the needed columns
   * keeps all, so that the error can list them.
   */
  public ColumnTypes only(List<String> needed) {
    return new ColumnTypes(named, expected, known, needed);
  }

  /** With the columns that have a role read as written: id 1.10 is not id 1.1. */
  public ColumnTypes forRoles(Roles roles) {
    Map<String, Field.Kind> more = new HashMap<>(expected);
    roles.labelColumns().forEach(name -> more.putIfAbsent(name, Field.Kind.NOMINAL));
    return new ColumnTypes(named, more, known, enough);
  }

  /** Converts the named columns of a table that came with types of its own, as ARFF does. */
  public Table apply(Table table) {
    List<Column> columns = new ArrayList<>(table.columns());
    named.forEach(
        (name, kind) -> {
          int at = table.schema().require(name);
          Field field = new Field(table.column(at).name(), kind, List.of(), null);
          columns.set(at, table.column(at).as(field));
        });
    return table.withColumns(columns);
  }

  /** Whether the columns that have no type here can be left out. */
  public boolean leavesOutOthers(List<String> names) {
    return enough != null && new HashSet<>(names).containsAll(enough);
  }

  /** Each column's type, or null where its cells decide. */
  public Field.@Nullable Kind[] kinds(List<String> names) {
    Field.@Nullable Kind[] kinds = new Field.Kind[names.size()];
    place(expected, names, kinds);
    named.forEach((name, kind) -> kinds[Names.require(names, name, "column")] = kind);
    return kinds;
  }

  /** Each column's known field, or null. */
  public @Nullable Field[] knownFields(List<String> names) {
    @Nullable Field[] fields = new Field[names.size()];
    Map<String, Field> byName = new HashMap<>();
    known.forEach(field -> byName.put(field.name(), field));
    place(byName, names, fields);
    return fields;
  }

  private static <T> void place(Map<String, T> byName, List<String> names, @Nullable T[] places) {
    Map<String, Integer> positions = new HashMap<>();
    names.forEach(name -> positions.put(name, positions.size()));
    byName.forEach(
        (name, value) -> {
          int at = positions.containsKey(name) ? positions.get(name) : Names.indexOf(names, name);
          if (at >= 0) {
            places[at] = value;
          }
        });
  }
}
