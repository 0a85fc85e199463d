package org.setwise.table;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.setwise.run.InputException;

/** Dates as Weka keeps them: milliseconds since 1970, read and printed in the local time zone. */
public final class Dates {
  /** Making a formatter costs far more than using one, and a column has one pattern. */
  private static final ThreadLocal<Map<String, SimpleDateFormat>> FORMATTERS =
      ThreadLocal.withInitial(HashMap::new);

  private Dates() {}

  public static String format(double millis, String pattern) {
    return formatter(pattern).format(Date.from(Instant.ofEpochMilli((long) millis)));
  }

  /** The date that the whole text spells, or NaN. */
  public static double parse(String text, String pattern) {
    ParsePosition position = new ParsePosition(0);
    Date date = formatter(pattern).parse(text, position);
    return date == null || position.getIndex() < text.length()
        ? Double.NaN
        : (double) date.toInstant().toEpochMilli();
  }

  private static SimpleDateFormat formatter(String pattern) {
    return FORMATTERS.get().computeIfAbsent(pattern, Dates::newFormatter);
  }

  private static SimpleDateFormat newFormatter(String pattern) {
    try {
      SimpleDateFormat formatter = new SimpleDateFormat(pattern, Locale.ENGLISH);
      formatter.setLenient(false);
      return formatter;
    } catch (IllegalArgumentException e) {
      throw new InputException("'" + pattern + "' is not a date pattern", e);
    }
  }
}
