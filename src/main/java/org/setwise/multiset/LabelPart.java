package org.setwise.multiset;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.setwise.table.Row;

/** The nominal columns, each a multiset of one value: it is enough to weigh those that differ. */
final class LabelPart implements SpacePart {
  private final ColumnSet columns;
  private final double[] weights;
  private final double totalWeight;

  /** Each column's first key, which stands for "not the first label"; its labels' keys follow. */
  private final int[] keys;

  LabelPart(ColumnSet columns, ToDoubleFunction<String> weightOf) {
    this.columns = columns;
    this.weights = new double[columns.size()];
    this.keys = new int[columns.size() + 1];
    double total = 0;
    for (int slot = 0; slot < weights.length; slot++) {
      weights[slot] = weightOf.applyAsDouble(columns.field(slot).name());
      total += weights[slot];
      keys[slot + 1] = keys[slot] + columns.field(slot).labels().size() + 2;
    }
    this.totalWeight = total;
  }

  @Override
  public List<String> names() {
    return columns.names();
  }

  /** Adds the columns that neither row is missing to a comparison. */
  void compare(Row x, Row y, MutualPerturbation comparison) {
    if (columns.isDense(x) && columns.isDense(y)) {
      compareEveryCell(x, y, comparison);
    } else {
      compareStoredCells(x, y, comparison);
    }
  }

  private void compareEveryCell(Row x, Row y, MutualPerturbation comparison) {
    double different = 0;
    double missing = 0;
    for (int slot = 0; slot < weights.length; slot++) {
      double gap = Math.abs(x.numberAt(columns.column(slot)) - y.numberAt(columns.column(slot)));
      if (Double.isNaN(gap)) {
        missing += weights[slot];
      } else {
        different += weights[slot] * Math.min(gap, 1); // Codes are whole: 0 or 1, with no branch.
      }
    }
    add(different, missing, comparison);
  }

  /** Adds up the same terms in the same order as {@link #compareEveryCell}, but for the zeros. */
  private void compareStoredCells(Row x, Row y, MutualPerturbation comparison) {
    double different = 0;
    double missing = 0;
    for (CellPairs pair = new CellPairs(columns, x, y); pair.next(); ) {
      double gap = Math.abs(pair.first - pair.second);
      if (Double.isNaN(gap)) {
        missing += weights[pair.slot];
      } else {
        different += weights[pair.slot] * Math.min(gap, 1);
      }
    }
    add(different, missing, comparison);
  }

  private void add(double different, double missing, MutualPerturbation comparison) {
    // Summed in one order, the missing weights equal the total exactly when all are missing.
    comparison.addSingleValues(different, Math.max(0, (totalWeight - missing) - different));
  }

  /**
   * The first label has no key, so that sparse rows stay sparse. Any other adds the column's weight
   * to the size; two such cells overlap by that weight, and by as much again if they are equal. So
   * two rows' sizes less their overlap is the weight of the columns in which they differ.
   */
  @Override
  public void list(EncodedRow row, Entries entries) {
    entries.clear();
    double[] missing = {0};
    columns.forEachNonZero(
        row.cells,
        (slot, code) -> {
          if (Double.isNaN(code)) {
            entries.add(keys[slot], Double.NaN);
            missing[0] += weights[slot];
          } else {
            entries.add(keys[slot], weights[slot]);
            entries.addUnsized(
                (int) Math.min(keys[slot] + code, keys[slot + 1] - 1), weights[slot]);
          }
        });
    entries.setWeight(totalWeight - missing[0]);
  }

  @Override
  public List<Multiset<String>> describe(EncodedRow row, EncodedRow other) {
    List<Multiset<String>> multisets = new ArrayList<>();
    for (int slot = 0; slot < columns.size(); slot++) {
      int column = columns.column(slot);
      boolean leftOut = Double.isNaN(row.cells.number(column) + other.cells.number(column));
      multisets.add(Multiset.of(leftOut ? List.of() : List.of(label(row.cells, slot))));
    }
    return multisets;
  }

  /** A label that the schema lacks is known only to the row's own table. */
  private String label(Row row, int slot) {
    List<String> labels = columns.field(slot).labels();
    int code = (int) row.number(columns.column(slot));
    return code < labels.size() ? labels.get(code) : String.valueOf(row.text(columns.column(slot)));
  }
}
