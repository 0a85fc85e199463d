package org.setwise.io.csv;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.io.csv.NumberForms.Reading;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;

/** What one column's cells say about whether it holds numbers, and about their decimal mark. */
final class DecimalMarkSurvey {
  /** Words among numbers are strays, not categories, up to one cell in this many. */
  private static final int STRAY_RATIO = 20;

  /** One word, however often it comes, marks gaps among more different numbers than this. */
  private static final int FEW_NUMBERS = 10;

  private static final int BLOCK = 256;

  /** The first row of each reading, or -1. */
  private final int[] first = new int[Reading.values().length];

  private final int[] count = new int[first.length];
  private final Field field;
  private final Cells cells;
  private final List<String> missing;
  private final CsvOptions options;

  /** The words such as "null" that were read as missing because they stand among numbers. */
  final Set<String> nullWords = new LinkedHashSet<>();

  private final boolean numbersMayBeMissing;

  /** The cells as read with the mark that each has, while none has needed more than that. */
  private NumericColumn.@Nullable Builder plain;

  private int entriesRead;
  private double lastNumber;
  private char lastMark = '.';
  private @Nullable String firstWord;
  private boolean wordsDiffer;

  /** Stops soon after the row where the column can no longer be one of numbers. */
  DecimalMarkSurvey(String name, Cells cells, CsvOptions options) {
    this.field = Field.numeric(name);
    this.cells = cells;
    this.missing = options.missingAmongValues();
    this.options = options;
    this.numbersMayBeMissing =
        missing.stream().anyMatch(cell -> !Double.isNaN(Numbers.parse(cell, '.')));
    int rows = cells.rows();
    plain = new NumericColumn.Builder(field, rows);
    Arrays.fill(first, -1);
    Cells.Cursor cell = cells.cursor();
    int[] readings = new int[cells.sharedEntries() + 1];
    double[] numbers = new double[readings.length];
    for (int row = 0;
        row < rows && (!wordsDiffer || areStrays(count(Reading.WORD), rows));
        row += BLOCK) {
      survey(cell, readings, numbers, row, Math.min(rows, row + BLOCK));
    }
  }

  /** The arrays keep what was read of each shared entry, and in the last place of any other. */
  private void survey(Cells.Cursor cell, int[] readings, double[] numbers, int from, int to) {
    for (int row = from; row < to; row++) {
      int entry = cells.entry(row);
      int place = Math.min(entry, readings.length - 1);
      if (entry == entriesRead) {
        entriesRead++;
        readings[place] = read(cell.next()).ordinal();
        numbers[place] = lastNumber;
      }
      if (count[readings[place]]++ == 0) {
        first[readings[place]] = row;
      }
      if (plain != null) {
        plain.set(row, numbers[place]);
      }
    }
  }

  private Reading read(Cells.Cursor cell) {
    lastNumber = cell.plainNumber(lastMark);
    return Double.isFinite(lastNumber) && !numbersMayBeMissing
        ? cell.plainReading()
        : readUnusual(cell);
  }

  private Reading readUnusual(Cells.Cursor cell) {
    String text = cell.text();
    if (isMissing(text)) {
      if (!text.isEmpty() && !options.missing().contains(text)) {
        nullWords.add(text);
      }
      lastNumber = Double.NaN;
      return Reading.MISSING;
    }
    lastMark = text.indexOf(',') < 0 ? '.' : ',';
    lastNumber = cell.plainNumber(lastMark);
    if (Double.isFinite(lastNumber)) {
      return cell.plainReading();
    }
    plain = null;
    Reading reading = NumberForms.ofOther(text);
    if (reading == Reading.WORD) {
      firstWord = firstWord == null ? text : firstWord;
      wordsDiffer |= !text.equals(firstWord);
    }
    return reading;
  }

  /** The first row that reads this way, or -1. */
  int first(Reading reading) {
    return first[reading.ordinal()];
  }

  boolean has(Reading reading) {
    return first(reading) >= 0;
  }

  /** Whether the column's numbers depend on a decimal mark that it does not show. */
  boolean isAmbiguous() {
    return !has(Reading.POINT)
        && !has(Reading.COMMA)
        && (has(Reading.EITHER_POINT) || has(Reading.EITHER_COMMA));
  }

  /** Whether the column is one of numbers, though a few cells may be stray words. */
  boolean isNumeric() {
    int words = count(Reading.WORD);
    int known = Arrays.stream(count).sum() - count(Reading.MISSING);
    return !has(Reading.CODE)
        && (areStrays(words, known) || (!wordsDiffer && hasManyNumbers()))
        && (known > 0 || nullWords.isEmpty())
        && !holdsPairs();
  }

  /** Whether so few odd cells are mistakes, and no reason to read the others as labels. */
  static boolean areStrays(int odd, int cells) {
    return (odd == 1 && cells > 2) || (long) odd * STRAY_RATIO <= cells;
  }

  /** Cells that are all like (1,5) are points or intervals, not losses. */
  private boolean holdsPairs() {
    return has(Reading.COMMA) && cells.all(cell -> isMissing(cell) || cell.startsWith("("));
  }

  /** The column, once the caller has seen that every cell reads with this mark. */
  NumericColumn column(char decimalMark) {
    if (plain != null && !has(decimalMark == '.' ? Reading.EITHER_COMMA : Reading.EITHER_POINT)) {
      return plain.build();
    }
    return cells.numbers(
        field, text -> isMissing(text) ? Double.NaN : NumberForms.read(text, decimalMark));
  }

  /**
   * The first row whose number cannot be compared with those above it, or -1: another currency, or
   * a percentage beside a plain number, where 12% might be 12 or 0.12. Zero needs no unit.
   */
  int firstOtherUnit() {
    Set<Character> units = new HashSet<>();
    Cells.Cursor cell = cells.cursor();
    for (int row = 0, next = 0; plain == null && row < cells.rows(); row++) {
      if (cells.entry(row) == next) {
        next++;
        String text = cell.next().text();
        if (!isMissing(text)
            && NominalColumn.number(text) != 0
            && units.add(NumberForms.unit(text))
            && clash(units)) {
          return row;
        }
      }
    }
    return -1;
  }

  private static boolean clash(Set<Character> units) {
    return units.size() > (units.contains(' ') && !units.contains('%') ? 2 : 1);
  }

  /** Of a column with one word, such as NULL. */
  private boolean hasManyNumbers() {
    Set<String> different = new HashSet<>();
    Cells.Cursor cell = cells.cursor();
    for (int entry = 0; entry < entriesRead && different.size() <= FEW_NUMBERS; entry++) {
      String text = cell.next().text();
      if (!isMissing(text) && !text.equals(firstWord)) {
        different.add(text);
      }
    }
    return different.size() > FEW_NUMBERS;
  }

  private int count(Reading reading) {
    return count[reading.ordinal()];
  }

  private boolean isMissing(String cell) {
    return cell.isEmpty() || missing.contains(cell);
  }
}
