package org.setwise.knime;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.LongValue;
import org.knime.core.data.NominalValue;
import org.knime.core.data.StringValue;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;
import org.knime.node.parameters.widget.choices.util.FilteredInputTableColumnsProvider;
import org.setwise.run.InputException;
import org.setwise.table.Field;

/** The columns that a setting may name: what its dialog offers, and what configuring accepts. */
public abstract class ColumnChoice implements FilteredInputTableColumnsProvider {
  /** Columns that the engine can compute on: numbers, dates, strings and Booleans. */
  public static final class Usable extends ColumnChoice {
    @Override
    public boolean isIncluded(DataColumnSpec column) {
      return isNumeric(column)
          || column.getType().isCompatible(NominalValue.class)
          || column.getType().isCompatible(StringValue.class);
    }
  }

  /** Numbers and dates. */
  public static final class Numeric extends ColumnChoice {
    @Override
    public boolean isIncluded(DataColumnSpec column) {
      return isNumeric(column);
    }
  }

  /** Strings that are not dates. */
  public static class Strings extends ColumnChoice {
    @Override
    public boolean isIncluded(DataColumnSpec column) {
      return column.getType().isCompatible(StringValue.class) && !isNumeric(column);
    }
  }

  /** Whether a column is likely to hold categories: strings, Booleans or whole numbers. */
  public static boolean holdsLabels(DataColumnSpec column) {
    return !isNumeric(column) || column.getType().isCompatible(LongValue.class);
  }

  private static boolean isNumeric(DataColumnSpec column) {
    return Cells.field(column).kind() == Field.Kind.NUMERIC;
  }

  /** The names on offer for a node that is being set up. */
  public final List<String> names(NodeParametersInput input) {
    return columnChoices(input).stream().map(DataColumnSpec::getName).toList();
  }

  /** The columns that a filter includes. One that it names and the table has lost is an error. */
  public final List<DataColumnSpec> chosen(ColumnFilter filter, DataTableSpec spec) {
    List<DataColumnSpec> offered = spec.stream().filter(this::isIncluded).toList();
    for (String lost : filter.getMissingSelected(offered)) {
      one(lost, "column", spec);
    }
    return Arrays.stream(filter.filter(offered)).map(spec::getColumnSpec).toList();
  }

  /** The column that a setting names; {@code role} says what it is for, as in "class column". */
  public final DataColumnSpec one(@Nullable String name, String role, DataTableSpec spec) {
    if (name == null || name.isEmpty()) {
      throw new InputException("choose the " + role + " in the node's dialog");
    }
    DataColumnSpec column = spec.getColumnSpec(name);
    if (column == null) {
      throw new InputException("the " + role + " '" + name + "' is not in the input table");
    }
    if (!isIncluded(column)) {
      throw new InputException(
          "the %s '%s' has the type %s, which cannot be used here"
              .formatted(role, name, column.getType().getName()));
    }
    return column;
  }

  /** Refuses a table in which one of these fields cannot be read. */
  public static void require(List<Field> fields, String role, DataTableSpec spec) {
    for (Field field : fields) {
      ColumnChoice fitting = field.kind() == Field.Kind.NUMERIC ? new Numeric() : new Usable();
      fitting.one(field.name(), role, spec);
    }
  }
}
