package org.setwise.multiset;

import org.jspecify.annotations.Nullable;
import org.setwise.table.Row;

/** A row's cells side by side in memory, which a columnar table's own rows are not. */
final class DenseRow implements Row {
  private final Row source;
  private final double[] numbers;

  DenseRow(Row source) {
    this.source = source;
    this.numbers = new double[source.stored()];
    for (int column = 0; column < numbers.length; column++) {
      numbers[column] = source.number(column);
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
