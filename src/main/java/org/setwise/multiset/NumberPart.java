package org.setwise.multiset;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Numbers;
import org.setwise.table.Row;

/** Numeric columns as one multiset: each column is a value, and its cell gives the count. */
final class NumberPart extends Part {
  /** No row's sum of numbers up to this size can overflow. */
  private static final double LARGEST = 1e290;

  private final String name;
  private final double weight;
  private final ColumnSet columns;
  private final NumberUse use;
  private final NumberSurvey survey;
  private final boolean scaled;

  /** For measurements, each column's minimum and the inverse of its range; empty for counts. */
  private final double[] minima;

  private final double[] factors;

  /** Whether a zero cell has the count 0, so that sparse rows need only their stored cells. */
  private final boolean keepsZeros;

  /** The part before any row is stored. */
  NumberPart(String name, double weight, ColumnSet columns, NumberUse use) {
    this(name, weight, columns, use, new NumberSurvey(columns));
  }

  private NumberPart(
      String name, double weight, ColumnSet columns, NumberUse use, NumberSurvey survey) {
    this.name = name;
    this.weight = weight;
    this.columns = columns;
    this.use = use;
    this.survey = survey;
    scaled = survey.scales(use);
    minima = new double[scaled ? columns.size() : 0];
    factors = new double[minima.length];
    boolean fromZero = true;
    for (int slot = 0; slot < minima.length; slot++) {
      minima[slot] = survey.minimum(slot);
      double range = survey.maximum(slot) - minima[slot];
      factors[slot] = range < Double.MIN_NORMAL ? 0 : 1 / range;
      fromZero &= count(slot, 0) == 0;
    }
    keepsZeros = fromZero;
  }

  /** This part fitted to other rows: its own without those gone, and so many new ones last. */
  NumberPart refitted(List<EncodedRow> gone, List<EncodedRow> rows, int added, Run run) {
    NumberSurvey next = new NumberSurvey(survey);
    for (int index = rows.size() - added; index < rows.size(); index++) {
      run.checkCancelled();
      int number = index + 1;
      check(rows.get(index).cells(), use == NumberUse.COUNTS, () -> "row " + number);
      next.add(rows.get(index).cells());
    }
    gone.forEach(row -> next.remove(row.cells()));
    if (next.scales(use) && !next.knowsRanges()) {
      return new NumberPart(name, weight, columns, use).refitted(List.of(), rows, rows.size(), run);
    }
    return new NumberPart(name, weight, columns, use, next);
  }

  /** Throws if the row holds a number that gives no count. */
  void check(Row row, String place) {
    check(row, !scaled, () -> place);
  }

  private void check(Row row, boolean asCounts, Supplier<String> place) {
    columns.forEachNonZero(
        row,
        (slot, number) -> {
          if (Math.abs(number) > LARGEST || (asCounts && number < 0)) {
            throw refusal(slot, number, place.get());
          }
        });
  }

  private InputException refusal(int slot, double number, String place) {
    String cause =
        Math.abs(number) > LARGEST
            ? "is too large"
            : "is negative, so it is no count; use the numbers as measurements";
    return new InputException(
        "column '%s', %s: %s %s"
            .formatted(columns.field(slot).name(), place, Numbers.full(number), cause));
  }

  String name() {
    return name;
  }

  /** The value of each column. */
  List<String> values() {
    return IntStream.range(0, columns.size()).mapToObj(this::value).toList();
  }

  /** Whether the numbers are measurements. */
  boolean isScaled() {
    return scaled;
  }

  /** Whether every cell gives the same count in both parts. */
  boolean countsLike(NumberPart other) {
    return Arrays.equals(minima, other.minima) && Arrays.equals(factors, other.factors);
  }

  /** A cell's count, or NaN if it is missing. */
  private double count(int slot, double number) {
    if (!scaled) {
      return number;
    }
    double above = number - minima[slot];
    return above < 0 ? 0 : above * factors[slot];
  }

  @Override
  List<String> names() {
    return List.of(name);
  }

  /** Adds the multiset to a comparison, without the cells that either row is missing. */
  void compare(Row x, Row y, Comparison comparison) {
    if (columns.isDense(x) && columns.isDense(y)) {
      compareEveryCell(x, y, comparison);
    } else if (keepsZeros) {
      compareStoredCells(x, y, comparison);
    } else {
      compareEveryCell(columns.dense(x), columns.dense(y), comparison);
    }
  }

  private void compareEveryCell(Row x, Row y, Comparison comparison) {
    double a = 0;
    double b = 0;
    double common = 0;
    int leftOut = 0;
    for (int slot = 0; slot < columns.size(); slot++) {
      double p = count(slot, x.numberAt(columns.column(slot)));
      double q = count(slot, y.numberAt(columns.column(slot)));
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
   * spreads y out and looks x's cells up there, as merging the two mispredicts every other branch.
   */
  private void compareStoredCells(Row x, Row y, Comparison comparison) {
    Spread spread = Spread.ofThread();
    double[] ofY = spread.borrow(columns.size());
    int startOfY = columns.firstEntry(y);
    int endOfY = columns.endEntry(y);
    for (int entry = startOfY; entry < endOfY; entry++) {
      int slot = columns.slot(y.columnAt(entry));
      if (slot >= 0) {
        ofY[slot] = count(slot, y.numberAt(entry));
      }
    }
    double a = 0;
    double common = 0;
    int leftOut = 0;
    for (int entry = columns.firstEntry(x), end = columns.endEntry(x); entry < end; entry++) {
      int slot = columns.slot(x.columnAt(entry));
      if (slot >= 0) {
        double p = count(slot, x.numberAt(entry));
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
    spread.giveBack();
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
      double a, double b, double common, int leftOut, Row x, Row y, Comparison comparison) {
    if (Double.isInfinite(a + b)) {
      check(x, y);
      throw new InputException("a row lies too far outside the range of the multiset " + name);
    }
    if (leftOut < columns.size()) {
      comparison.add(weight, a - common, b - common, common);
    }
  }

  private void check(Row x, Row y) {
    check(x, "the first row compared");
    check(y, "the second row compared");
  }

  @Override
  public void list(EncodedRow row, Entries entries) {
    entries.clear();
    Row cells = row.cells();
    if (keepsZeros) {
      columns.forEachNonZero(cells, (slot, number) -> list(slot, number, entries));
    } else {
      for (int slot = 0; slot < columns.size(); slot++) {
        list(slot, cells.number(columns.column(slot)), entries);
      }
    }
    entries.setWeight(entries.missing() < columns.size() ? weight : 0);
  }

  private void list(int slot, double number, Entries entries) {
    if (Double.isNaN(number)) {
      entries.addMissing(slot);
    } else {
      entries.add(slot, count(slot, number));
    }
  }

  @Override
  List<Multiset<String>> describe(EncodedRow row, EncodedRow other) {
    Entries entries = new Entries();
    list(row, entries);
    Map<String, Double> counts = new LinkedHashMap<>();
    for (int entry = 0; entry < entries.length(); entry++) {
      int slot = entries.key(entry);
      if (!Double.isNaN(entries.count(entry) + other.cells().number(columns.column(slot)))) {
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
