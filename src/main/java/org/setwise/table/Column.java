package org.setwise.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One immutable column. The arrays that it takes or gives out are shared: only read them. */
public sealed interface Column permits NumericColumn, NominalColumn, TextColumn {
  Field field();

  default String name() {
    return field().name();
  }

  /** The number of rows. */
  int size();

  boolean isMissing(int row);

  /** The cell as a user would write it, or null when it is missing. */
  @Nullable String text(int row);

  /** These rows, in this order; a row may be taken more than once. */
  Column select(int[] rows);

  /** The same cells as categories. */
  default NominalColumn asNominal() {
    NominalColumn.Builder nominal = new NominalColumn.Builder(name(), size());
    for (int row = 0; row < size(); row++) {
      nominal.add(text(row));
    }
    return nominal.build();
  }

  /** The same cells as free text. */
  default TextColumn asText() {
    @Nullable String[] cells = new String[size()];
    Arrays.setAll(cells, this::text);
    return new TextColumn(name(), cells);
  }

  /** The same cells in a field's kind, coded by its labels first. */
  default Column as(Field field) {
    return switch (field.kind()) {
      case NUMERIC -> NumericColumn.from(this, field);
      case NOMINAL -> asNominal().recoded(field.labels());
      case TEXT -> asText();
    };
  }
}
