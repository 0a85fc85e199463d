package org.setwise.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * What the user said about a table's columns.
 *
 * @param classColumn a name, {@link #NONE}, or null for a column called "class" or "label"
 * @param idColumn a name; null for a column called "id" or an unnamed index; or {@link #NONE} if no
 *     column names the rows, whatever it looks like
 * @param ignored the columns to drop
 * @param kept the columns that are features even if they look like {@link Identifiers}
 */
public record Roles(
    @Nullable String classColumn,
    @Nullable String idColumn,
    List<String> ignored,
    List<String> kept) {
  public static final Option<String> CLASS =
      Option.of("class", ValueType.COLUMN, "Class column")
          .means("The class column, or 'none'. Without it, one called class or label.")
          .optional();
  public static final Option<String> ID =
      Option.of("id", ValueType.COLUMN, "Id column")
          .means("The column of row labels, or 'none'. Without it, one called id or _id.")
          .optional();
  public static final Option<List<String>> IGNORE =
      columns("ignore", "Ignored columns", "Columns to drop.");
  public static final Option<List<String>> KEEP =
      columns("keep", "Keep identifiers", "Columns to use although they look like identifiers.");
  public static final Option<List<String>> TEXT =
      columns("text", "Free text", "Columns to read as free text.");
  public static final Option<List<String>> NOMINAL =
      columns("nominal", "Categories", "Columns to read as categories.");
  public static final Option<List<String>> COUNTS =
      columns(
          "counts",
          "Counts",
          "Columns to read as numbers; distances take them as counts, unscaled.");

  /** Said in place of a name: no column has the role. */
  public static final String NONE = "none";

  /** The name that readers give to the unnamed first column of row labels from pandas and R. */
  public static final String INDEX = "(index)";

  /** Nothing said. */
  public static final Roles DEFAULT = new Roles(null, null, List.of());

  private static final String OLD_INDEX = "Unnamed: 0";
  private static final List<String> USUAL_IDS = List.of("id", "_id", INDEX);
  private static final List<String> USUAL_CLASSES = List.of("class", "label");
  private static final int ABSENT = -1;

  /** More different numbers than this are a quantity, in a table of any length. */
  private static final int MOST_CLASS_CODES = 30;

  public Roles {
    ignored = List.copyOf(ignored);
    kept = List.copyOf(kept);
  }

  public Roles(@Nullable String classColumn, @Nullable String idColumn, List<String> ignored) {
    this(classColumn, idColumn, ignored, List.of());
  }

  /** The roles in a user's settings. A column that is given a type is meant to be used. */
  public static Roles of(Settings settings) {
    return new Roles(
            settings.find(CLASS), settings.find(ID), settings.get(IGNORE), settings.get(KEEP))
        .keeping(settings.get(TEXT))
        .keeping(settings.get(NOMINAL))
        .keeping(settings.get(COUNTS));
  }

  private static Option<List<String>> columns(String name, String title, String meaning) {
    return Option.of(name, ValueType.COLUMNS, title).means(meaning).byDefault(List.of());
  }

  /** With these columns kept too. */
  public Roles keeping(List<String> names) {
    return new Roles(
        classColumn, idColumn, ignored, Stream.concat(kept.stream(), names.stream()).toList());
  }

  /** The names of the columns that will not be features, if the table has them. */
  public List<String> labelColumns() {
    List<String> names = new ArrayList<>(ignored);
    names.addAll(classColumn == null ? USUAL_CLASSES : List.of(classColumn));
    names.addAll(idColumn == null ? USUAL_IDS : List.of(idColumn, INDEX));
    return names;
  }

  /**
   * Splits a table into features, class and ids. Notes say which class was taken unasked, and which
   * columns were left out as identifiers.
   *
   * @param needsClass whether to fall back on the last column that is neither text nor an id
   */
  public Dataset apply(Table table, boolean needsClass, Run run) {
    List<String> names = table.schema().names();
    BitSet taken = new BitSet();
    ignored.forEach(name -> taken.set(Names.require(names, name, "column")));
    int classAt = named(names, classColumn, taken);
    int idAt = idColumn == null ? usual(names, taken, USUAL_IDS) : named(names, idColumn, taken);
    usual(names, taken, List.of(INDEX));
    dropOldIndexes(names, taken, run);
    if (classColumn == null) {
      classAt = usual(names, taken, USUAL_CLASSES);
    }
    List<Column> identifiers = isNone(idColumn, names) ? List.of() : identifiers(table, taken, run);
    if (classColumn == null && classAt == ABSENT && needsClass) {
      classAt = lastCandidate(table, taken);
    }
    if (classColumn == null && classAt != ABSENT) {
      run.note("the class is column '%s' (change it with %s)", names.get(classAt), CLASS);
    }
    Dataset data =
        new Dataset(
            table.keep(column -> !taken.get(column)),
            classAt == ABSENT ? null : classes(table.column(classAt), needsClass),
            idAt == ABSENT ? null : table.column(idAt),
            identifiers);
    if (needsClass) {
      data.requireClasses();
    }
    return data;
  }

  /**
   * The same for a task that needs a class, of a table whose class was read as written. Many
   * different numbers are refused as a class, unless the user calls them categories.
   */
  public static Dataset withClass(Table table, Settings settings, Run run) {
    Dataset data = of(settings).apply(table, true, run);
    if (Names.indexOf(settings.get(NOMINAL), data.requireClasses().name()) < 0) {
      requireCategories(data.requireClasses());
    }
    return data;
  }

  private List<Column> identifiers(Table table, BitSet taken, Run run) {
    Set<String> names = new HashSet<>(table.schema().names());
    Set<String> exact = new HashSet<>();
    kept.forEach(name -> exact.add(names.contains(name) ? name : table.column(name).name()));
    List<Column> found = Identifiers.among(table.keep(column -> !taken.get(column)), exact, run);
    IntStream.range(0, table.width())
        .filter(at -> found.contains(table.column(at)))
        .forEach(taken::set);
    return found;
  }

  private static boolean isNone(@Nullable String name, List<String> names) {
    return NONE.equalsIgnoreCase(name) && !names.contains(name);
  }

  private static int named(List<String> names, @Nullable String name, BitSet taken) {
    if (name == null || isNone(name, names)) {
      return ABSENT;
    }
    int column = Names.require(names, name, "column");
    taken.set(column);
    return column;
  }

  private static int usual(List<String> names, BitSet taken, List<String> usualNames) {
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
      boolean labelForEachRow = table.rows() > 2 && column.field().labels().size() == table.rows();
      if (!taken.get(at) && !(column instanceof TextColumn) && !labelForEachRow) {
        taken.set(at);
        return at;
      }
    }
    return ABSENT;
  }

  private static NominalColumn classes(Column column, boolean needed) {
    NominalColumn classes = column.asNominal();
    if (needed && column instanceof NumericColumn) {
      requireCategories(classes);
    }
    return classes;
  }

  /** Refuses a class of many different numbers, amounts or dates. A few of them are codes. */
  static void requireCategories(NominalColumn classes) {
    List<String> labels = classes.labels();
    boolean many =
        labels.size() > MOST_CLASS_CODES
            || (classes.hasManyLabels() && 2 * labels.size() > classes.size());
    if (classes.holdsMeasurements() || (many && labels.stream().allMatch(Roles::isFigure))) {
      throw InputException.of(
          "column '%s' holds measurements, not classes: name another with %s, or add %s",
          classes.name(), CLASS, NOMINAL.is(List.of(classes.name())));
    }
  }

  private static boolean isFigure(String label) {
    return !Double.isNaN(NominalColumn.number(label))
        || (label.chars().anyMatch(Character::isDigit)
            && label.chars().noneMatch(Character::isLetter));
  }
}
