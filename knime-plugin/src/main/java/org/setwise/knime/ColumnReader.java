package org.setwise.knime;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.setwise.table.Column;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.TextColumn;

/**
 * Collects the cells of one KNIME column into something of the engine's.
 *
 * @param column the name of the KNIME column
 * @param sink takes each cell, in the order of the rows
 * @param result makes the value once all cells are in
 */
public record ColumnReader<T>(String column, Sink sink, Supplier<T> result) {
  /** Takes a cell; null is a missing one. */
  @FunctionalInterface
  public interface Sink {
    void add(int row, @Nullable DataCell value);
  }

  /** A reader of this many cells into a column of the field's name and kind. */
  public static ColumnReader<Column> of(Field field, int rows) {
    String name = field.name();
    return switch (field.kind()) {
      case NUMERIC -> {
        NumericColumn.Builder numbers = new NumericColumn.Builder(field, rows);
        yield new ColumnReader<>(
            name, (row, value) -> numbers.set(row, Cells.number(value)), numbers::build);
      }
      case NOMINAL -> {
        NominalColumn.Builder labels = new NominalColumn.Builder(name, rows);
        yield new ColumnReader<>(
            name, (row, value) -> labels.add(Cells.text(value)), labels::build);
      }
      case TEXT -> {
        @Nullable String[] texts = new String[rows];
        yield new ColumnReader<>(
            name,
            (row, value) -> texts[row] = Cells.text(value),
            () -> new TextColumn(name, texts));
      }
    };
  }
}
