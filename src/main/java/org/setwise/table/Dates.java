package org.setwise.table;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;

/**
 * Dates and times, as milliseconds since 1970 on one clock that has no daylight saving. A time is
 * taken as it is written; one with an offset is moved to UTC. The machine's zone plays no part.
 */
public final class Dates {
  /** The pattern of a day as in 2026-01-31. */
  public static final String ISO_DAY = "yyyy-MM-dd";

  /** The milliseconds of a day. */
  private static final double DAY = 86_400_000;

  /** Groups: 1 to 3, the day's parts; 4 to 7, hour to fraction; 8, A or P; 9, the offset. */
  private static final Pattern WRITTEN =
      Pattern.compile(
          "(?:[a-z]{3,9},? )??(\\d{1,4}|[a-z]{3,9})(?:[-/]|\\. ?| )(\\d\\d?|[a-z]{3,9})"
              + "(?:[-/]|[.,] ?| )(\\d{1,4})"
              + "(?:(?:T|,? +)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?(?:\\h?([ap])m)?"
              + " ?(?:Z|UTC|GMT)?([+-]\\d\\d(?::?\\d\\d)?)?(?: UTC)?)?",
          Pattern.CASE_INSENSITIVE);

  private static final int FEWEST_DIGITS = 3;
  private static final int LONGEST = 64;
  private static final int NOON = 12;
  private static final int FIRST_SHORT_YEAR = 1947;
  private static final Map<String, DateTimeFormatter> FORMATTERS = new ConcurrentHashMap<>();

  private Dates() {}

  public static String format(double millis, String pattern) {
    return formatter(pattern).format(Instant.ofEpochMilli((long) millis));
  }

  /** A day's pattern, with as much of the time of day as these times need. */
  public static String pattern(String day, double[] times) {
    if (Arrays.stream(times).anyMatch(time -> Math.abs(time % 1000) > 0)) {
      return day + " HH:mm:ss.SSS";
    }
    return Arrays.stream(times).anyMatch(time -> Math.abs(time % DAY) > 0)
        ? day + " HH:mm:ss"
        : day;
  }

  /** The order that a pattern gives to a day and a month before the year, if it has them there. */
  public static @Nullable DateOrder order(String pattern) {
    return pattern.startsWith("d")
        ? DateOrder.DAY_FIRST
        : pattern.startsWith("M") ? DateOrder.MONTH_FIRST : null;
  }

  /** Whether the text has the shape of a date, be it one that cannot be read. */
  public static boolean resemble(String text) {
    return written(text) != null;
  }

  /** Whether the text has the shape of a date that is read by an {@link DateOrder}. */
  public static boolean needOrder(String text) {
    int digits = 0;
    while (digits < text.length() && Numbers.isDigit(text.charAt(digits))) {
      digits++;
    }
    Matcher parts = digits > 2 ? null : written(text);
    return parts != null && isDay(parts.group(1)) && isDay(parts.group(2));
  }

  /**
   * The time that the whole text spells for a column that prints in this pattern, or NaN. The text
   * may be in the pattern or in any usual form; the pattern says whether the day comes first.
   */
  public static double parse(String text, String pattern) {
    DateOrder order = order(pattern);
    double usual = parse(text, Objects.requireNonNullElse(order, DateOrder.DAY_FIRST));
    if (order == null && needOrder(text)) {
      double other = parse(text, DateOrder.MONTH_FIRST);
      return Double.isNaN(usual)
          ? other
          : Double.isNaN(other) || other == usual ? usual : Double.NaN;
    }
    return Double.isNaN(usual) || pattern.startsWith("yyyy-d")
        ? parseExactly(text, pattern)
        : usual;
  }

  /**
   * The time that the whole text spells, or NaN: a day with a year of four digits and a month as a
   * number or in English, then perhaps a time of day with a fraction, AM or PM, and an offset.
   */
  public static double parse(String text, DateOrder order) {
    Matcher parts = written(text);
    if (parts == null) {
      return Double.NaN;
    }
    try {
      LocalDate day = day(parts.group(1), parts.group(2), parts.group(3), order);
      String offset = parts.group(9);
      return (double)
          day.atTime(time(parts))
              .toInstant(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset))
              .toEpochMilli();
    } catch (DateTimeException | NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static @Nullable Matcher written(String text) {
    // Most labels are told from dates without the pattern, which is slow to compile.
    if (text.length() > LONGEST
        || text.chars().filter(Character::isDigit).count() < FEWEST_DIGITS) {
      return null;
    }
    Matcher parts = WRITTEN.matcher(text);
    return parts.matches() ? parts : null;
  }

  private static LocalDate day(String first, String second, String third, DateOrder order) {
    if (first.length() == 4 && Numbers.isDigit(first.charAt(0))) {
      return LocalDate.of(Integer.parseInt(first), month(second), Integer.parseInt(third));
    }
    if (third.length() < 4) {
      throw new DateTimeException("the century is not known");
    }
    boolean dayFirst = isDay(first) && (order == DateOrder.DAY_FIRST || !isDay(second));
    return LocalDate.of(
        Integer.parseInt(third),
        month(dayFirst ? second : first),
        Integer.parseInt(dayFirst ? first : second));
  }

  private static boolean isDay(String part) {
    return part.length() <= 2;
  }

  private static int month(String part) {
    if (!isDay(part)) {
      for (Month month : Month.values()) {
        if (month.name().regionMatches(true, 0, part, 0, part.length())) {
          return month.getValue();
        }
      }
    }
    return Integer.parseInt(part);
  }

  private static LocalTime time(Matcher parts) {
    if (parts.group(4) == null) {
      return LocalTime.MIDNIGHT;
    }
    int hour = Integer.parseInt(parts.group(4));
    String half = parts.group(8);
    if (half != null) {
      hour = ChronoField.CLOCK_HOUR_OF_AMPM.checkValidIntValue(hour) % NOON;
      hour += half.equalsIgnoreCase("p") ? NOON : 0;
    }
    String fraction = parts.group(7);
    return LocalTime.of(
        hour,
        Integer.parseInt(parts.group(5)),
        Integer.parseInt(Objects.requireNonNullElse(parts.group(6), "0")),
        fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length())));
  }

  /** For the patterns that ARFF files declare, such as yyyyMMdd, yyyy-MM and HH:mm. */
  private static double parseExactly(String text, String pattern) {
    try {
      TemporalAccessor parts = formatter(pattern).withZone(null).parse(text);
      LocalDate day =
          LocalDate.of(
              part(parts, ChronoField.YEAR, 1970),
              part(parts, ChronoField.MONTH_OF_YEAR, 1),
              part(parts, ChronoField.DAY_OF_MONTH, 1));
      LocalTime time = parts.query(TemporalQueries.localTime());
      ZoneOffset offset = parts.query(TemporalQueries.offset());
      double millis =
          (double)
              day.atTime(Objects.requireNonNullElse(time, LocalTime.MIDNIGHT))
                  .toInstant(Objects.requireNonNullElse(offset, ZoneOffset.UTC))
                  .toEpochMilli();
      // The formatter would take 30 February for the month's last day.
      return offset != null || format(millis, pattern).equalsIgnoreCase(text) ? millis : Double.NaN;
    } catch (DateTimeException e) {
      return Double.NaN;
    }
  }

  private static int part(TemporalAccessor parts, ChronoField field, int otherwise) {
    return parts.isSupported(field) ? parts.get(field) : otherwise;
  }

  private static DateTimeFormatter formatter(String pattern) {
    return FORMATTERS.computeIfAbsent(pattern, Dates::newFormatter);
  }

  /** Weka takes a few patterns that java.time does not, and those print in full. */
  private static DateTimeFormatter newFormatter(String pattern) {
    try {
      String[] around = pattern.split("(?<!y)yy(?!y)", 2);
      DateTimeFormatterBuilder parts = new DateTimeFormatterBuilder().appendPattern(around[0]);
      if (around.length > 1) {
        parts.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_SHORT_YEAR).appendPattern(around[1]);
      }
      return parts.toFormatter(Locale.ENGLISH).withZone(ZoneOffset.UTC);
    } catch (IllegalArgumentException e) {
      return newFormatter(ISO_DAY + " HH:mm:ss");
    }
  }
}
