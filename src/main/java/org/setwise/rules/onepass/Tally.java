package org.setwise.rules.onepass;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Heap;
import org.setwise.internal.Numbers;
import org.setwise.internal.Vocabulary;
import org.setwise.rules.Condition;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.table.Field;

/**
 * One column's part of each class's multiset. Its values are numbered: the labels, the intervals,
 * the words, or for a column of counts the single value "present".
 */
public final class Tally {
  /** What {@link #valueOf} gives for a cell that holds no value. */
  static final int NO_VALUE = -1;

  private static final double GRID = 0x1p28;

  /** Estimates of memory: for each value and class, and for the rest of each value's rule. */
  private static final int BYTES_PER_COUNT = 32;

  private static final int BYTES_PER_RULE = 300;

  private final Field field;
  private final double @Nullable [] cuts;
  private final @Nullable Vocabulary words;
  private final int classes;
  private final boolean raw;

  /** By value, then class: the weight of the rows that hold the value. */
  private double[] rows = new double[0];

  /** Likewise, how often they hold it, with repeats in a row; kept only for raw counts. */
  private double[] amounts = new double[0];

  /** By word: the last text that it was met in. */
  private long[] lastText = new long[0];

  private long text;
  private int values;

  /** A numeric column without cuts is a count. */
  Tally(Field field, double @Nullable [] cuts, int classes, boolean raw) {
    this.field = field;
    this.cuts = cuts;
    this.words = field.kind() == Field.Kind.TEXT ? new Vocabulary() : null;
    this.classes = classes;
    this.raw = raw;
    extendTo(
        switch (field.kind()) {
          case TEXT -> 0;
          case NOMINAL -> field.labels().size();
          case NUMERIC -> cuts == null ? 1 : cuts.length + 1;
        });
  }

  /**
   * A weight rounded to a multiple of 2^-28. Sums of these are exact up to 2^25, so counts do not
   * depend on the order of the rows or on how they were split between threads and partitions.
   */
  public static double onGrid(double weight) {
    return weight < GRID ? Math.rint(weight * GRID) / GRID : weight;
  }

  public Field field() {
    return field;
  }

  public int values() {
    return values;
  }

  public boolean isText() {
    return words != null;
  }

  public boolean isCount() {
    return field.kind() == Field.Kind.NUMERIC && cuts == null;
  }

  /** The value of a cell that is not a text. */
  int valueOf(double number) {
    if (Double.isNaN(number)) {
      return NO_VALUE;
    }
    if (cuts != null) {
      return cuts.length == 0 ? NO_VALUE : Thresholds.below(cuts, number);
    }
    if (field.kind() == Field.Kind.NOMINAL) {
      return number >= 0 && number < values ? (int) number : NO_VALUE;
    }
    return number > 0 ? 0 : NO_VALUE;
  }

  /** The value of a word; one not seen before is added if {@code learning}. */
  int valueOf(char[] buffer, int length, boolean learning) {
    if (words == null) {
      return NO_VALUE;
    }
    int value = learning ? words.add(buffer, 0, length) : words.find(buffer, 0, length);
    if (value == values) {
      extendTo(value + 1);
    }
    return value == Vocabulary.UNKNOWN ? NO_VALUE : value;
  }

  /** The value of a word, added if it is new. */
  public int valueOf(String word) {
    return valueOf(word.toCharArray(), word.length(), true);
  }

  /** The word that a value of a text column stands for. */
  public String word(int value) {
    return words == null ? "" : words.word(value);
  }

  void startText() {
    text++;
  }

  /** Whether this is the word's first time since {@link #startText}. */
  boolean isFirstInText(int value) {
    boolean first = lastText[value] != text;
    lastText[value] = text;
    return first;
  }

  public void add(int value, int classIndex, double rowWeight, double amount) {
    rows[value * classes + classIndex] += rowWeight;
    if (raw) {
      amounts[value * classes + classIndex] += amount;
    }
  }

  /** Joins the tally of the same column over other rows. */
  void add(Tally other) {
    int known = other.values;
    for (int value = 0; value < known; value++) {
      int own = isText() ? valueOf(other.word(value)) : value;
      for (int at = 0; at < classes; at++) {
        int cell = value * classes + at;
        add(own, at, other.rows[cell], raw ? other.amounts[cell] : 0);
      }
    }
  }

  /** By class, the weight of the rows that hold the value. */
  public double[] rows(int value) {
    return Arrays.copyOfRange(rows, value * classes, (value + 1) * classes);
  }

  /** By class, the sum of {@link #rows} over all values. */
  public double[] totals() {
    double[] totals = new double[classes];
    for (int cell = 0; cell < values * classes; cell++) {
      totals[cell % classes] += rows[cell];
    }
    return totals;
  }

  /** By class, the raw count of the value, or its rows if raw counts are not kept. */
  public double[] amounts(int value) {
    return raw ? Arrays.copyOfRange(amounts, value * classes, (value + 1) * classes) : rows(value);
  }

  /** What a row meets if and only if it holds the value. */
  List<Condition> conditions(int value) {
    if (words != null) {
      return List.of(Condition.has(field, words.word(value)));
    }
    if (field.kind() == Field.Kind.NOMINAL) {
      return List.of(Condition.oneOf(field, List.of(field.labels().get(value))));
    }
    return cuts == null
        ? List.of(Condition.above(field, 0))
        : Thresholds.interval(field, cuts, value, value);
  }

  private void extendTo(int count) {
    values = count;
    if ((long) count * classes > rows.length) {
      grow(count);
    }
    if (words != null && count > lastText.length) {
      lastText = Arrays.copyOf(lastText, 2 * count);
    }
  }

  private void grow(int count) {
    double bytes = (double) count * (BYTES_PER_RULE + (double) classes * BYTES_PER_COUNT);
    if (!Heap.holds(bytes)) {
      String what =
          "a rule for each of the %s values of column '%s' and %s classes"
              .formatted(Numbers.grouped(count), field.name(), Numbers.grouped(classes));
      throw Heap.shortage(bytes, what, "leave the column out, or use the boosted rules");
    }
    int doubled = (int) Math.min(2L * rows.length, Heap.MAX_ARRAY);
    rows = Arrays.copyOf(rows, Math.max(doubled, Math.multiplyExact(count, classes)));
    amounts = raw ? Arrays.copyOf(amounts, rows.length) : amounts;
  }
}
