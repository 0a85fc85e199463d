package org.setwise.knime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.setwise.options.OptionException;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.Identifiers;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;
import org.setwise.table.Schema;
import org.setwise.table.Table;

/**
 * The columns that a node computes on, and its class column, which is never one of them.
 *
 * @param fields strings stand as categories until their cells show that they are free text
 * @param needsClass whether the node learns or approximates the class
 * @param kept the columns that are used even if their cells show that they are identifiers
 */
public record Features(
    List<Field> fields, @Nullable Field classField, boolean needsClass, Set<String> kept) {
  /** The title of the setting that keeps all identifiers. */
  public static final String KEEP = "Keep identifiers";

  /** That setting's description. */
  public static final String KEEP_DESCRIPTION =
      "Otherwise an included column that only names the rows, such as a customer number, is left out with a warning.";

  private static final ColumnChoice USABLE = new ColumnChoice.Usable();

  /** The filter that a new node starts with: what is on offer, but for ids and the usual class. */
  public static ColumnFilter guess(ColumnChoice choice, NodeParametersInput input) {
    List<String> features = usualRoles(input).features().schema().names();
    ColumnFilter filter =
        new ColumnFilter(
            choice.columnChoices(input).stream()
                .filter(column -> features.contains(column.getName()))
                .toList());
    return features.isEmpty()
        ? filter.withIncludeUnknownColumns()
        : filter.withExcludeUnknownColumns();
  }

  /** The column that the command line would take for the class unasked. */
  public static Optional<String> usualClass(NodeParametersInput input) {
    return Optional.ofNullable(usualRoles(input).classes()).map(Column::name);
  }

  /** The usual class, or else the last column of strings, Booleans or whole numbers, or "". */
  public static String guessClass(NodeParametersInput input) {
    List<String> candidates = usualRoles(input).features().schema().names();
    return usualClass(input)
        .or(
            () ->
                USABLE.columnChoices(input).stream()
                    .filter(ColumnChoice::holdsLabels)
                    .map(DataColumnSpec::getName)
                    .filter(candidates::contains)
                    .reduce((earlier, later) -> later))
        .orElse("");
  }

  /** What a node's column filter comes to on a table. */
  public static Features of(ColumnChoice choice, ColumnFilter filter, DataTableSpec spec) {
    List<Field> fields = choice.chosen(filter, spec).stream().map(Cells::field).toList();
    OptionException.check(!fields.isEmpty(), "include at least one column");
    return new Features(fields, null, false, Set.of());
  }

  /** With the class that the node is about, which cannot be a column of measurements. */
  public Features needingClass(String name, DataTableSpec spec) {
    return with(name, spec, true);
  }

  /** With a class, if the user named one, that the node only keeps apart. */
  public Features withClass(Optional<String> name, DataTableSpec spec) {
    return name.map(chosen -> with(chosen, spec, false)).orElse(this);
  }

  /** With all identifiers kept, or else those that another setting names. */
  public Features keeping(boolean all, Collection<String> named) {
    return new Features(fields, classField, needsClass, Set.copyOf(all ? schema().names() : named));
  }

  /**
   * With a column that joins rows into objects, whether or not it is included. Objects have no
   * class.
   */
  public Features groupedBy(String name, DataTableSpec spec) {
    Field group = Cells.field(USABLE.one(name, "column to group by", spec));
    List<Field> grouped = new ArrayList<>(besides(name, "the one to group by"));
    grouped.add(group);
    Set<String> withGroup = new HashSet<>(kept);
    withGroup.add(name);
    return new Features(grouped, null, false, withGroup);
  }

  /** Refuses columns that another setting names and the column filter leaves out. */
  public Features requiring(Collection<String> named) {
    Schema schema = schema();
    named.forEach(
        name -> InputException.within("the included columns", () -> schema.require(name)));
    return this;
  }

  public Schema schema() {
    return new Schema(fields);
  }

  /** The features and then the class. */
  public List<Field> all() {
    return Stream.concat(fields.stream(), Stream.ofNullable(classField)).toList();
  }

  /** Reads the table. Free text and identifiers are told by the rules for CSV files. */
  public Dataset read(Input input) {
    return read(input, List.of(), List.of());
  }

  /** The same, but for the columns that the user has said are free text, or categories. */
  public Dataset read(Input input, List<String> text, List<String> categories) {
    Map<String, Field> said = new HashMap<>();
    text.forEach(name -> said.put(name, Field.text(name)));
    categories.forEach(name -> said.put(name, Cells.categories(name)));
    Dataset read =
        input.dataset(all().stream().map(field -> said.getOrDefault(field.name(), field)).toList());
    Table table = read.features();
    List<Column> features = new ArrayList<>(table.columns().subList(0, fields.size()));
    features.replaceAll(
        column ->
            column instanceof NominalColumn labels && !said.containsKey(column.name())
                ? labels.settled()
                : column);
    NominalColumn classes = null;
    if (classField != null) {
      Roles roles = new Roles(classField.name(), Roles.NONE, List.of());
      classes =
          roles.apply(Table.of(table.column(fields.size())), needsClass, input.run()).classes();
    }
    List<Column> identifiers = Identifiers.among(table.withColumns(features), kept, input.run());
    features.removeAll(identifiers);
    return new Dataset(table.withColumns(features), classes, read.ids(), identifiers);
  }

  private Features with(String name, DataTableSpec spec, boolean needed) {
    DataColumnSpec column = USABLE.one(name, "class column", spec);
    return new Features(
        besides(name, "the class"),
        ColumnChoice.holdsLabels(column) && !needed ? Cells.categories(name) : Cells.field(column),
        needed,
        kept);
  }

  private List<Field> besides(String name, String role) {
    List<Field> others = fields.stream().filter(field -> !field.name().equals(name)).toList();
    OptionException.check(!others.isEmpty(), "include at least one column besides " + role);
    return others;
  }

  private static Dataset usualRoles(NodeParametersInput input) {
    List<NominalColumn> empty =
        USABLE.names(input).stream().map(name -> NominalColumn.of(name)).toList();
    return Roles.DEFAULT.apply(new Table(empty, 0), false, Run.single());
  }
}
