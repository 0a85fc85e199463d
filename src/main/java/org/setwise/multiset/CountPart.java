package org.setwise.multiset;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.setwise.table.Row;

/** Numeric columns as one multiset: each column is a value, and its cell is the count. */
final class CountPart extends NumberPart {
  private final String name;
  private final double weight;

  CountPart(NumberGroup group, ColumnSet columns) {
    super(group, columns);
    this.name = group.name();
    this.weight = group.weights().applyAsDouble(name);
  }

  /** The value of each column. */
  List<String> values() {
    return IntStream.range(0, columns.size()).mapToObj(this::value).toList();
  }

  @Override
  boolean countsLike(NumberPart other) {
    return other instanceof CountPart && columns.sameAs(other.columns);
  }

  @Override
  public List<String> names() {
    return List.of(name);
  }

  @Override
  void compare(Row x, Row y, MutualPerturbation comparison) {
    if (columns.isDense(x) && columns.isDense(y)) {
      compareEveryCell(x, y, comparison);
    } else {
      compareStoredCells(x, y, comparison);
    }
  }

  private void compareEveryCell(Row x, Row y, MutualPerturbation comparison) {
    double a = 0;
    double b = 0;
    double common = 0;
    int leftOut = 0;
    for (int slot = 0; slot < columns.size(); slot++) {
      double p = x.numberAt(columns.column(slot));
      double q = y.numberAt(columns.column(slot));
      double smaller = Math.min(p, q);
      if (smaller >= 0) {
        a += p;
        b += q;
        common += smaller;
      } else {
        leftOut += leaveOut(p, q, x, y);
      }
    }
    add(a, b, common, leftOut, x, y, comparison);
  }

  /**
   * Adds up the same terms in the same order as {@link #compareEveryCell}, but for the zeros. It
   * scatters y into a dense array and looks x's cells up there, as merging the two mispredicts
   * every other branch and takes several times as long.
   */
  private void compareStoredCells(Row x, Row y, MutualPerturbation comparison) {
    ScatterBuffer buffer = ScatterBuffer.ofThread();
    double[] ofY = buffer.borrow(columns.size());
    int startOfY = columns.firstEntry(y);
    int endOfY = columns.endEntry(y);
    for (int entry = startOfY; entry < endOfY; entry++) {
      int slot = columns.slot(y.columnAt(entry));
      if (slot >= 0) {
        ofY[slot] = y.numberAt(entry);
      }
    }
    double a = 0;
    double common = 0;
    int leftOut = 0;
    for (int entry = columns.firstEntry(x), end = columns.endEntry(x); entry < end; entry++) {
      int slot = columns.slot(x.columnAt(entry));
      if (slot >= 0) {
        double p = x.numberAt(entry);
        double smaller = Math.min(p, ofY[slot]);
        if (smaller >= 0) {
          a += p;
          common += smaller;
        } else {
          leftOut += leaveOut(p, ofY[slot], x, y);
          ofY[slot] = 0;
        }
      }
    }
    double b = 0;
    for (int entry = startOfY; entry < endOfY; entry++) {
      int slot = columns.slot(y.columnAt(entry));
      if (slot >= 0) {
        if (ofY[slot] >= 0) {
          b += ofY[slot];
        } else {
          leftOut += leaveOut(0, ofY[slot], x, y);
        }
        ofY[slot] = 0;
      }
    }
    buffer.giveBack();
    add(a, b, common, leftOut, x, y, comparison);
  }

  /** Counts a pair of cells of which one is missing, or throws if one is negative. */
  private int leaveOut(double p, double q, Row x, Row y) {
    if (p < 0 || q < 0) {
      check(x, y);
    }
    return 1;
  }

  private void add(
      double a, double b, double common, int leftOut, Row x, Row y, MutualPerturbation comparison) {
    if (Double.isInfinite(a + b)) {
      check(x, y);
    }
    if (leftOut < columns.size()) {
      comparison.add(weight, a - common, b - common, common);
    }
  }

  @Override
  public void list(EncodedRow row, Entries entries) {
    entries.clear();
    columns.forEachNonZero(row.cells, entries::add);
    entries.setWeight(entries.missing() < columns.size() ? weight : 0);
  }

  @Override
  public List<Multiset<String>> describe(EncodedRow row, EncodedRow other) {
    Entries entries = new Entries();
    list(row, entries);
    Map<String, Double> counts = new LinkedHashMap<>();
    for (int entry = 0; entry < entries.length(); entry++) {
      int slot = entries.key(entry);
      if (!Double.isNaN(entries.count(entry) + other.cells.number(columns.column(slot)))) {
        counts.merge(value(slot), entries.count(entry), Double::sum);
      }
    }
    return List.of(Multiset.ofCounts(counts));
  }

  /** The value that a column stands for: its name, less the group's. */
  private String value(int slot) {
    String column = columns.field(slot).name();
    return column.startsWith(name + Grouping.SEPARATOR)
        ? column.substring(name.length() + 1)
        : column;
  }
}
