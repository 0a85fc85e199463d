package org.setwise.table;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.run.InputException;

/**
 * One row of a {@link ResultTable}, read by a column's name and type. An unknown name or a wrong
 * type is an {@link InputException}, and so is a missing cell where the type cannot say so.
 */
public record ResultRow(List<ResultColumn> columns, List<@Nullable Object> cells) {
  public boolean isMissing(String column) {
    return ResultTable.isMissing(cells.get(indexOf(column)));
  }

  public String text(String column) {
    return (String) present(column, ResultColumn.Type.TEXT);
  }

  /** Of a column of numbers, whole or not; NaN if it is missing. */
  public double number(String column) {
    Object cell = cell(column, ResultColumn.Type.NUMBER, ResultColumn.Type.INTEGER);
    return cell == null ? Double.NaN : ((Number) cell).doubleValue();
  }

  public long integer(String column) {
    return ((Number) present(column, ResultColumn.Type.INTEGER)).longValue();
  }

  public boolean flag(String column) {
    return (Boolean) present(column, ResultColumn.Type.FLAG);
  }

  public List<String> list(String column) {
    return ((List<?>) present(column, ResultColumn.Type.LIST))
        .stream().map(String.class::cast).toList();
  }

  public List<Double> numbers(String column) {
    return ((List<?>) present(column, ResultColumn.Type.NUMBERS))
        .stream().map(Double.class::cast).toList();
  }

  private int indexOf(String column) {
    return Names.require(columns.stream().map(ResultColumn::name).toList(), column, "column");
  }

  private @Nullable Object cell(String column, ResultColumn.Type... wanted) {
    int at = indexOf(column);
    ResultColumn.Type type = columns.get(at).type();
    if (!List.of(wanted).contains(type)) {
      throw new InputException(
          "read column '" + column + "' with " + type.name().toLowerCase(Locale.ROOT) + "()");
    }
    return cells.get(at);
  }

  private Object present(String column, ResultColumn.Type type) {
    Object cell = cell(column, type);
    if (cell == null) {
      throw new InputException("this row has no '" + column + "': ask isMissing first");
    }
    return cell;
  }
}
