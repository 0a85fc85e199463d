package org.setwise.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.run.InputException;
import org.setwise.run.IntArrays;
import org.setwise.run.Names;
import org.setwise.run.Run;

/**
 * What the user said about a table's columns.
 *
 * @param classColumn a name, {@link #NONE}, or null for a column called "class" or "label"
 * @param idColumn a name, {@link #NONE}, or null for a column called "id" or an unnamed index
 * @param ignored the columns to drop
 */
public record Roles(@Nullable String classColumn, @Nullable String idColumn, List<String> ignored) {
  /** Said in place of a name: no column has the role. */
  public static final String NONE = "none";

  /** The name that readers give to the unnamed first column of row labels from pandas and R. */
  public static final String INDEX = "(index)";

  /** Nothing said. */
  public static final Roles DEFAULT = new Roles(null, null, List.of());

  private static final String OLD_INDEX = "Unnamed: 0";
  private static final int ABSENT = -1;

  public Roles {
    ignored = List.copyOf(ignored);
  }

  /** The names of the columns that will not be features, if the table has them. */
  public List<String> labelColumns() {
    List<String> names = new ArrayList<>(ignored);
    names.addAll(classColumn == null ? List.of("class", "label") : List.of(classColumn));
    names.add(idColumn == null ? "id" : idColumn);
    names.add(INDEX);
    return names;
  }

  /**
   * Splits a table into features, class and ids. A note says which class was taken unasked.
   *
   * @param needsClass whether to fall back on the last column that is neither text nor an id
   */
  public Dataset apply(Table table, boolean needsClass, Run run) {
    List<String> names = table.schema().names();
    BitSet taken = new BitSet();
    ignored.forEach(name -> taken.set(Names.require(names, name, "column")));
    int classAt = named(names, classColumn, taken);
    int idAt = named(names, idColumn, taken);
    if (idColumn == null) {
      idAt = usual(names, taken, "id", INDEX);
    }
    usual(names, taken, INDEX);
    dropOldIndexes(names, taken, run);
    if (classColumn == null) {
      classAt = usual(names, taken, "class", "label");
      if (classAt == ABSENT && needsClass) {
        classAt = lastCandidate(table, taken);
      }
      if (classAt != ABSENT) {
        run.note("the class is column '" + names.get(classAt) + "' (change it with --class)");
      }
    }
    Dataset data =
        new Dataset(
            table.keep(column -> !taken.get(column)),
            classAt == ABSENT ? null : classes(table.column(classAt), needsClass),
            idAt == ABSENT ? null : table.column(idAt));
    if (needsClass) {
      data.requireClasses();
    }
    return data;
  }

  private static int named(List<String> names, @Nullable String name, BitSet taken) {
    if (name == null || (name.equalsIgnoreCase(NONE) && !names.contains(name))) {
      return ABSENT;
    }
    int column = Names.require(names, name, "column");
    taken.set(column);
    return column;
  }

  private static int usual(List<String> names, BitSet taken, String... usualNames) {
    for (String name : usualNames) {
      int column = Names.indexOf(names, name);
      if (column != ABSENT && !taken.get(column)) {
        taken.set(column);
        return column;
      }
    }
    return ABSENT;
  }

  /** Each time that pandas reads and saves a table, the last index gets such a name. */
  public static boolean isOldIndex(String name) {
    return name.equals(OLD_INDEX) || name.startsWith(OLD_INDEX + ".");
  }

  private static void dropOldIndexes(List<String> names, BitSet taken, Run run) {
    for (int at = taken.nextClearBit(0); at < names.size(); at = taken.nextClearBit(at + 1)) {
      String name = names.get(at);
      if (isOldIndex(name)) {
        taken.set(at);
        run.note("column '" + name + "' is an index from pandas, and was left out");
      }
    }
  }

  private static int lastCandidate(Table table, BitSet taken) {
    for (int at = table.width() - 1; at >= 0; at--) {
      Column column = table.column(at);
      if (!taken.get(at) && !(column instanceof TextColumn) && !labelsRows(column)) {
        taken.set(at);
        return at;
      }
    }
    return ABSENT;
  }

  /** Whether every row has a name or whole number of its own. */
  private static boolean labelsRows(Column column) {
    if (column.size() <= 2 || hasFractions(column)) {
      return false;
    }
    NominalColumn cells = column.asNominal();
    return cells.labels().size() + 1 >= cells.size()
        && IntArrays.distinct(cells.codes()).length == cells.size();
  }

  private static boolean hasFractions(Column column) {
    return column instanceof NumericColumn numeric
        && Arrays.stream(numeric.values()).anyMatch(value -> Math.abs(value % 1) > 0);
  }

  /** Class codes are categories. Measurements, mostly different, are a mistake for a class. */
  private static NominalColumn classes(Column column, boolean needed) {
    NominalColumn classes = column.asNominal();
    if (needed && column instanceof NumericColumn) {
      requireCategories(classes);
    }
    return classes;
  }

  /** Refuses a class column that holds measurements. */
  public static void requireCategories(NominalColumn classes) {
    if (classes.holdsMeasurements()) {
      throw new InputException(
          "column '%s' holds measurements, not classes: name another with --class, or add --nominal %1$s"
              .formatted(classes.name()));
    }
  }
}
