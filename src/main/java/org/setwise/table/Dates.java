package org.setwise.table;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Date;
import java.util.Locale;
import org.setwise.run.InputException;

/** Dates as Weka keeps them: milliseconds since 1970, read and printed in the local time zone. */
public final class Dates {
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
    try {
      SimpleDateFormat formatter = new SimpleDateFormat(pattern, Locale.ROOT);
      formatter.setLenient(false);
      return formatter;
    } catch (IllegalArgumentException e) {
      throw new InputException("'" + pattern + "' is not a date pattern", e);
    }
  }
}
