package org.setwise.io;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.setwise.table.Field;
import org.setwise.table.Numbers;
import org.setwise.table.NumericColumn;

/** What one column's cells say about whether it holds numbers, and about their decimal mark. */
final class NumberSurvey {
  /** Words among numbers are strays, not categories, up to one cell in this many. */
  private static final int STRAY_RATIO = 20;

  /** One word, however often it comes, marks gaps among more different numbers than this. */
  private static final int FEW_NUMBERS = 10;

  /** Whole numbers with more digits than a double holds are codes. */
  private static final int EXACT_DIGITS = 15;

  private static final int LONGEST_NUMBER = 400;
  private static final char MINUS_SIGN = 0x2212;

  /** How a cell reads. */
  enum Reading {
    /** The same number with either mark: 12. */
    WHOLE,
    /** A number only with a decimal point: 1.5, or 1,234.5. */
    POINT,
    /** A number only with a decimal comma: 1,5, or 1.234,5. */
    COMMA,
    /** Different numbers with the two marks, and written with a point: 1.234. */
    EITHER_POINT,
    /** Likewise, with a comma: 1,234. */
    EITHER_COMMA,
    /** Digits that would be lost in a number: 007. */
    CODE,
    WORD
  }

  /** The first row of each reading, or -1. */
  private final int[] first = {-1, -1, -1, -1, -1, -1, -1};

  private final int[] count = new int[first.length];
  private final Cells cells;
  private final int rows;
  private final List<String> missing;

  /** The column as read with a decimal point, while no cell has needed more than that. */
  private NumericColumn.@Nullable Builder plain;

  private @Nullable String firstWord;
  private boolean wordsDiffer;

  NumberSurvey(String name, Cells cells, int rows, List<String> missing) {
    this.cells = cells;
    this.rows = rows;
    this.missing = missing;
    this.plain = new NumericColumn.Builder(Field.numeric(name), rows);
    boolean numbersMayBeMissing =
        missing.stream().anyMatch(cell -> !Double.isNaN(Numbers.parse(cell, '.')));
    Cells.Cursor cell = cells.cursor();
    for (int row = 0; row < rows && (!wordsDiffer || mayHaveStrays(rows)); row++) {
      double number = cell.next().number();
      if ((numbersMayBeMissing || !Double.isFinite(number)) && isMissing(cell)) {
        number = Double.NaN;
      } else if (Double.isFinite(number)) {
        tally(plainReading(cell), row);
      } else {
        plain = null;
        tallyOther(cell.text(), row);
      }
      if (plain != null) {
        plain.set(row, number);
      }
    }
  }

  /** The first row that reads this way, or -1. */
  int first(Reading reading) {
    return first[reading.ordinal()];
  }

  boolean has(Reading reading) {
    return first(reading) >= 0;
  }

  /** Whether the column is one of numbers, though a few cells may be stray words. */
  boolean isNumeric() {
    int words = count(Reading.WORD);
    int numbers = -words;
    for (int cellsRead : count) {
      numbers += cellsRead;
    }
    return !has(Reading.CODE)
        && (words == 0
            || (words == 1 && numbers > 1)
            || mayHaveStrays(words + numbers)
            || (!wordsDiffer && numbers > FEW_NUMBERS && hasManyNumbers()));
  }

  /** The cell in a row, for a message. */
  String cell(int row) {
    Cells.Cursor cell = cells.cursor();
    for (int at = 0; at <= row; at++) {
      cell.next();
    }
    return cell.text();
  }

  /** The column, once the caller has seen that every cell reads with this mark. */
  NumericColumn column(String name, char decimalMark) {
    if (plain != null && (decimalMark == '.' || !has(Reading.EITHER_POINT))) {
      return plain.build();
    }
    NumericColumn.Builder column = new NumericColumn.Builder(Field.numeric(name), rows);
    Cells.Cursor cell = cells.cursor();
    for (int row = 0; row < rows; row++) {
      column.set(row, isMissing(cell.next()) ? Double.NaN : read(cell.text(), decimalMark));
    }
    return column.build();
  }

  private boolean mayHaveStrays(int among) {
    return (long) count(Reading.WORD) * STRAY_RATIO <= among;
  }

  /** Of a column with one word, such as NULL. */
  private boolean hasManyNumbers() {
    Set<String> numbers = new HashSet<>();
    Cells.Cursor cell = cells.cursor();
    for (int row = 0; row < rows && numbers.size() <= FEW_NUMBERS; row++) {
      if (!isMissing(cell.next()) && !cell.text().equals(firstWord)) {
        numbers.add(cell.text());
      }
    }
    return numbers.size() > FEW_NUMBERS;
  }

  private void tallyOther(String cell, int row) {
    Reading reading = otherReading(cell);
    tally(reading, row);
    if (reading == Reading.WORD) {
      firstWord = firstWord == null ? cell : firstWord;
      wordsDiffer |= !cell.equals(firstWord);
    }
  }

  private int count(Reading reading) {
    return count[reading.ordinal()];
  }

  private void tally(Reading reading, int row) {
    if (count[reading.ordinal()]++ == 0) {
      first[reading.ordinal()] = row;
    }
  }

  private boolean isMissing(Cells.Cursor cell) {
    return cell.length() == 0 || missing.contains(cell.text());
  }

  /** Of a cell that is a number with a decimal point. */
  private static Reading plainReading(Cells.Cursor cell) {
    int length = cell.length();
    int start = Character.isDigit(cell.charAt(0)) || cell.charAt(0) == '.' ? 0 : 1;
    int end = start;
    while (end < length && Character.isDigit(cell.charAt(end))) {
      end++;
    }
    int digits = end - start;
    if (end == length) {
      boolean code = digits > EXACT_DIGITS || (digits > 1 && cell.charAt(start) == '0');
      return code ? Reading.CODE : Reading.WHOLE;
    }
    if (cell.charAt(end) != '.') {
      return Reading.WHOLE;
    }
    boolean mayBeThousands =
        length == end + 4 && digits >= 1 && digits <= 3 && cell.charAt(start) != '0';
    return mayBeThousands && Character.isDigit(cell.charAt(end + 2))
        ? Reading.EITHER_POINT
        : Reading.POINT;
  }

  private static Reading otherReading(String cell) {
    double withPoint = read(cell, '.');
    double withComma = read(cell, ',');
    if (!Double.isFinite(withPoint)) {
      return Double.isFinite(withComma) ? Reading.COMMA : Reading.WORD;
    }
    if (!Double.isFinite(withComma)) {
      return Reading.POINT;
    }
    if (withPoint == withComma) {
      return Reading.WHOLE;
    }
    return cell.indexOf(',') >= 0 ? Reading.EITHER_COMMA : Reading.EITHER_POINT;
  }

  /** A number as people write it: with grouped thousands, a currency or a percent sign. */
  private static double read(String cell, char decimalMark) {
    double number = Numbers.parse(cell, decimalMark);
    if (!Double.isNaN(number) || cell.length() > LONGEST_NUMBER || !hasDigit(cell)) {
      return number;
    }
    String bare = Forms.UNIT.matcher(cell.replace(MINUS_SIGN, '-')).replaceAll("");
    int mark = bare.indexOf(decimalMark);
    String whole = mark < 0 ? bare : bare.substring(0, mark);
    if (Forms.GROUPED.matcher(whole).matches()) {
      bare = Forms.GROUP_MARK.matcher(whole).replaceAll("") + bare.substring(whole.length());
    }
    return Numbers.parse(bare, decimalMark);
  }

  private static boolean hasDigit(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (Character.isDigit(cell.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Compiled only for a file that needs them. */
  private static final class Forms {
    static final Pattern UNIT = Pattern.compile("(?<=^-?)\\p{Sc}\\h?|\\h?[%\\p{Sc}]$");
    static final Pattern GROUP_MARK = Pattern.compile("[.,'\\h]");
    static final Pattern GROUPED =
        Pattern.compile("[+-]?[1-9]\\d{0,2}([.,'\\h])\\d{3}(?:\\1\\d{3})*");
  }
}
