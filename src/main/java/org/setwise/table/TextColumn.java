package org.setwise.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Free text; null is missing. */
public final class TextColumn implements Column {
  private final Field field;
  private final @Nullable String[] cells;

  public TextColumn(String name, @Nullable String[] cells) {
    this.field = Field.text(name);
    this.cells = cells;
  }

  public static TextColumn of(String name, @Nullable String... cells) {
    return new TextColumn(name, cells);
  }

  /** Whether strings under this name are free text, however short. */
  public static boolean isUsualName(String name) {
    return name.equalsIgnoreCase("text");
  }

  @Override
  public Field field() {
    return field;
  }

  @Override
  public int size() {
    return cells.length;
  }

  @Override
  public boolean isMissing(int row) {
    return cells[row] == null;
  }

  @Override
  public @Nullable String text(int row) {
    return cells[row];
  }

  @Override
  public TextColumn select(int[] rows) {
    @Nullable String[] selected = new String[rows.length];
    Arrays.setAll(selected, at -> cells[rows[at]]);
    return new TextColumn(name(), selected);
  }

  @Override
  public TextColumn asText() {
    return this;
  }
}
