package org.setwise.io.csv;

import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.setwise.internal.Numbers;

/** The ways in which people write a number, and which decimal mark each implies. */
public final class NumberForms {
  /** Whole numbers with more digits than a double holds are codes. */
  private static final int EXACT_DIGITS = 15;

  /** So are those of this many behind a plus. */
  private static final int PHONE_DIGITS = 7;

  private static final int LONGEST_NUMBER = 400;
  private static final char MINUS_SIGN = 0x2212;

  private NumberForms() {}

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
    /** Digits that would be lost in a number: 007, or +4930123456. */
    CODE,
    WORD,
    MISSING
  }

  /** Of characters that {@link Numbers#parse} takes, with one mark or the other. */
  static Reading ofPlain(char[] cell, int from, int to) {
    int start = cell[from] == '-' || cell[from] == '+' ? from + 1 : from;
    int end = start;
    while (end < to && Numbers.isDigit(cell[end])) {
      end++;
    }
    int digits = end - start;
    if (end == to) {
      boolean code =
          digits > EXACT_DIGITS
              || (digits > 1 && cell[start] == '0')
              || (digits >= PHONE_DIGITS && cell[from] == '+');
      return code ? Reading.CODE : Reading.WHOLE;
    }
    boolean point = cell[end] == '.';
    if (!point && cell[end] != ',') {
      return Reading.WHOLE;
    }
    boolean mayBeThousands = to == end + 4 && digits >= 1 && digits <= 3 && cell[start] != '0';
    if (mayBeThousands && Numbers.isDigit(cell[end + 1]) && Numbers.isDigit(cell[end + 2])) {
      return point ? Reading.EITHER_POINT : Reading.EITHER_COMMA;
    }
    return point ? Reading.POINT : Reading.COMMA;
  }

  /** Of any other cell that is not missing. */
  static Reading ofOther(String cell) {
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

  /** Whether the cell is a number or a code, with one mark or the other. */
  public static boolean isNumber(String cell) {
    return ofOther(cell) != Reading.WORD;
  }

  /** Whether the cell is a number and no code. */
  static boolean isQuantity(String cell) {
    return Double.isNaN(Numbers.parse(cell, '.'))
        ? isNumber(cell)
        : ofPlain(cell.toCharArray(), 0, cell.length()) != Reading.CODE;
  }

  /**
   * A number that may have grouped thousands, a currency or a percent sign, and be negative as
   * accountants write it, (4.50) or 4.50-; else NaN.
   */
  static double read(String cell, char decimalMark) {
    double number = Numbers.parse(cell, decimalMark);
    if (!Double.isNaN(number) || cell.length() > LONGEST_NUMBER || isWord(cell)) {
      return cell.endsWith("-") && Patterns.NO_MONEY.matcher(cell).matches() ? 0 : number;
    }
    String signed = cell.replace(MINUS_SIGN, '-');
    if (signed.indexOf(')') > 0 || signed.endsWith("-")) {
      signed = Patterns.LOSS.matcher(signed).replaceFirst("-$1$2$3$4");
    }
    String bare = Patterns.UNIT.matcher(signed).replaceAll("");
    int mark = bare.indexOf(decimalMark);
    String whole = mark < 0 ? bare : bare.substring(0, mark);
    if (Patterns.GROUPED.matcher(whole).matches()) {
      bare = Patterns.GROUP_MARK.matcher(whole).replaceAll("") + bare.substring(whole.length());
    }
    return Numbers.parse(bare, decimalMark);
  }

  /** The currency or percent sign of a number, or a space. */
  static char unit(String cell) {
    IntPredicate isUnit = c -> c == '%' || Character.getType(c) == Character.CURRENCY_SYMBOL;
    return (char) cell.chars().filter(isUnit).findFirst().orElse(' ');
  }

  /** Whether the cell has no digit, or a letter that is not an exponent's. */
  private static boolean isWord(String cell) {
    boolean digit = false;
    for (int i = 0; i < cell.length(); i++) {
      char next = cell.charAt(i);
      if (Character.isLetter(next) && next != 'e' && next != 'E') {
        return true;
      }
      digit |= Numbers.isDigit(next);
    }
    return !digit;
  }

  /** Compiled only for a file that needs them. */
  private static final class Patterns {
    static final Pattern UNIT = Pattern.compile("(?<=^-?)\\p{Sc}\\h*|\\h?[%\\p{Sc}]$");
    static final Pattern LOSS =
        Pattern.compile("^(?:(\\p{Sc}?)\\h*\\(([^-+()]+)\\)(\\h?[%\\p{Sc}])?|([^-+]+)-)$");
    static final Pattern NO_MONEY = Pattern.compile("\\p{Sc}\\h*-");
    static final Pattern GROUP_MARK = Pattern.compile("[.,'\\h]");
    static final Pattern GROUPED =
        Pattern.compile("[+-]?[1-9]\\d{0,2}([.,'\\h])\\d{3}(?:\\1\\d{3})*");
  }
}
