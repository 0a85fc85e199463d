package org.setwise.multiset;

import org.jspecify.annotations.Nullable;
import org.setwise.table.Row;

/** Every cell of a row, side by side in memory. */
final class DenseRow implements Row {
  private final Row source;
  private final double[] numbers;

  DenseRow(Row source, int width) {
    this.source = source;
    this.numbers = new double[width];
    for (int entry = 0; entry < source.stored(); entry++) {
      numbers[source.columnAt(entry)] = source.numberAt(entry);
    }
  }

  @Override
  public double number(int column) {
    return numbers[column];
  }

  @Override
  public @Nullable String text(int column) {
    return source.text(column);
  }

  @Override
  public int stored() {
    return numbers.length;
  }

  @Override
  public int columnAt(int entry) {
    return entry;
  }

  @Override
  public double numberAt(int entry) {
    return numbers[entry];
  }
}
