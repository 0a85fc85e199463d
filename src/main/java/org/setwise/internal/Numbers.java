package org.setwise.internal;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers to text and back, the same in every locale and Java version. */
public final class Numbers {
  /** Up to 15 digits fit a double exactly, so one division rounds them correctly. */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private Numbers() {}

  /** The shortest text that reads back as the same number: 3, 0.25, 0.00001, 1.0E-20. */
  public static String full(double value) {
    if (value == Math.rint(value) && Math.abs(value) < 1e15) {
      return Long.toString((long) value);
    }
    String text = NumberOutput.toString(value, true);
    boolean moderate = Math.abs(value) >= 1e-7 && Math.abs(value) < 1e15;
    return moderate && text.indexOf('E') >= 0
        ? new BigDecimal(text).stripTrailingZeros().toPlainString()
        : text;
  }

  /** A number for people: four significant digits, and never fewer than its whole part. */
  public static String brief(double value) {
    if (!Double.isFinite(value) || Math.abs(value) >= 1000) {
      return full(Math.rint(value));
    }
    return full(new BigDecimal(value).round(new MathContext(4)).doubleValue());
  }

  /** A number with exactly this many decimals. */
  public static String fixed(double value, int decimals) {
    return Double.isFinite(value)
        ? new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
        : full(value);
  }

  /** A count with its thousands separated by commas, for messages. */
  public static String grouped(long count) {
    return String.format(Locale.US, "%,d", count);
  }

  /** A count with its noun: "1 row", "1,200 rows". */
  public static String counted(long count, String one, String many) {
    return grouped(count) + " " + (count == 1 ? one : many);
  }

  /**
   * The number that the whole text spells as a sign, digits with this decimal mark and an exponent,
   * or NaN. Java's own forms ({@code 1d}, {@code 0x1p3}) are not numbers here.
   */
  public static double parse(String text, char decimalMark) {
    return parse(text.toCharArray(), 0, text.length(), decimalMark);
  }

  /** As {@link #parse(String, char)}, of the characters from {@code start} up to {@code end}. */
  public static double parse(char[] text, int start, int end, char decimalMark) {
    int at = start < end && isSign(text[start]) ? start + 1 : start;
    long mantissa = 0;
    int digits = 0;
    int mark = -1;
    for (; at < end; at++) {
      char next = text[at];
      if (isDigit(next)) {
        mantissa = 10 * mantissa + (next - '0');
        digits++;
      } else if (next == decimalMark && mark < 0) {
        mark = digits;
      } else {
        break;
      }
    }
    if (digits == 0 || (at < end && !isExponent(text, at, end))) {
      return Double.NaN;
    }
    if (at < end || digits > EXACT_DIGITS) {
      return decimalMark == '.'
          ? NumberInput.parseDouble(text, start, end - start, true)
          : parse(new String(text, start, end - start).replace(decimalMark, '.'), '.');
    }
    double value = (double) mantissa / POWERS_OF_TEN[mark < 0 ? 0 : digits - mark];
    return text[start] == '-' ? -value : value;
  }

  private static boolean isExponent(char[] text, int from, int end) {
    if (text[from] != 'e' && text[from] != 'E') {
      return false;
    }
    int first = from + 1 < end && isSign(text[from + 1]) ? from + 2 : from + 1;
    int at = first;
    while (at < end && isDigit(text[at])) {
      at++;
    }
    return at > first && at == end;
  }

  private static boolean isSign(char character) {
    return character == '-' || character == '+';
  }

  /** Whether it is one of the ASCII digits, which alone make numbers here. */
  public static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }
}
