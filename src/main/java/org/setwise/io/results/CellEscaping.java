package org.setwise.io.results;

import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.io.csv.NumberForms;

/**
 * The leading apostrophe that keeps text as text in CSV: on what a spreadsheet would run as a
 * formula, and on a label such as NA that would read back as missing.
 */
public final class CellEscaping {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private CellEscaping() {}

  public static String escape(String text) {
    return needed(text) ? "'" + text : text;
  }

  /** For a cell that is copied as written, and so reads back as it was read. */
  public static String escapeFormula(String cell) {
    boolean formula = needed(cell) && FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0;
    return formula && !NumberForms.isNumber(cell) ? "'" + cell : cell;
  }

  public static String unescape(String cell) {
    return cell.startsWith("'") && needed(cell) ? cell.substring(1) : cell;
  }

  /** Apostrophes that are already there are looked past, so that they too read back. */
  private static boolean needed(String text) {
    String rest = text.startsWith("'") ? text.replaceFirst("^'+", "") : text;
    if (rest.isEmpty() || rest.equals("+") || rest.equals("-")) {
      return false;
    }
    return FORMULA_STARTS.indexOf(rest.charAt(0)) >= 0
        ? Double.isNaN(Numbers.parse(rest, '.'))
        : rest.length() <= 4 && CsvOptions.MISSING.contains(rest);
  }
}
