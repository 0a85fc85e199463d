package org.setwise.rules.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.setwise.rules.Condition;
import org.setwise.table.Field;

/** The thresholds that cut a numeric column into intervals, for both learners and for scoring. */
public final class Thresholds {
  /** Milliseconds from 1970 beyond which a number is no date of the calendar. */
  private static final double FURTHEST_DATE = 1e15;

  private static final int SCANNED = 10;
  private static final BigDecimal HALF = new BigDecimal("0.5");

  private Thresholds() {}

  /**
   * A short, finite number (or round date) {@code t} with {@code low <= t < high}, near the middle
   * of the gap. Neighbours on a decimal grid, such as 3 and 4, are cut at the lower one.
   */
  public static double between(Field column, double low, double high) {
    double from = Math.max(low, -Double.MAX_VALUE);
    if (Double.isInfinite(high)) {
      return Double.isInfinite(low) ? 0 : from;
    }
    if (Double.isInfinite(low)) {
      return Math.max(from, Math.min(Math.ceil(high) - 1, Math.nextDown(high)));
    }
    boolean isDate = column.datePattern() != null && Math.max(-low, high) < FURTHEST_DATE;
    double cut = isDate ? roundDate(low, high) : shortNumber(low, high);
    return cut >= low && cut < high ? cut : low;
  }

  /**
   * The interval of a number that is not NaN: how many of the finite, ascending thresholds are
   * less.
   */
  public static int below(double[] thresholds, double number) {
    int count = 0;
    int left = thresholds.length;
    // Binary search down to a few thresholds, which are quicker to compare all at once.
    for (; left > SCANNED; left /= 2) {
      count += isLess(thresholds[count + (left - 1) / 2], number) * ((left + 1) / 2);
    }
    for (int at = count, end = count + left; at < end; at++) {
      count += isLess(thresholds[at], number);
    }
    return count;
  }

  /** The bounds of the intervals from first to last, numbered as by {@link #below}. */
  public static List<Condition> interval(Field column, double[] thresholds, int first, int last) {
    List<Condition> bounds = new ArrayList<>();
    if (first > 0) {
      bounds.add(Condition.above(column, thresholds[first - 1]));
    }
    if (last < thresholds.length) {
      bounds.add(Condition.atMost(column, thresholds[last]));
    }
    return bounds;
  }

  /** 1 or 0, from the sign bit and so without a branch. Adding zero turns -0 into 0. */
  private static int isLess(double threshold, double number) {
    return (int) (Double.doubleToRawLongBits(threshold + 0.0 - number) >>> 63);
  }

  private static double shortNumber(double low, double high) {
    BigDecimal from = BigDecimal.valueOf(low);
    BigDecimal gap = BigDecimal.valueOf(high).subtract(from).stripTrailingZeros();
    boolean isGridStep = gap.unscaledValue().bitLength() == 1 && gap.scale() >= 0;
    if (isGridStep && from.stripTrailingZeros().scale() <= gap.scale()) {
      return low;
    }
    // A step of at most half the gap has a multiple in the gap's middle half.
    BigDecimal half = gap.multiply(HALF);
    int decimals = half.scale() - half.precision() + 1;
    BigDecimal middle = from.add(half);
    BigDecimal shorter = middle.setScale(decimals - 1, RoundingMode.HALF_DOWN);
    boolean isCentral = shorter.subtract(middle).abs().compareTo(half.multiply(HALF)) <= 0;
    return (isCentral ? shorter : middle.setScale(decimals, RoundingMode.HALF_DOWN)).doubleValue();
  }

  private static double roundDate(double low, double high) {
    ZonedDateTime middle =
        Instant.ofEpochMilli((long) Math.floor((low + high) / 2)).atZone(ZoneOffset.UTC);
    ZonedDateTime day = middle.truncatedTo(ChronoUnit.DAYS);
    return Stream.concat(
            Stream.of(day.withDayOfYear(1), day.withDayOfMonth(1), day),
            Stream.of(ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)
                .map(middle::truncatedTo))
        .mapToDouble(start -> (double) start.toInstant().toEpochMilli())
        .filter(millis -> millis >= low)
        .findFirst()
        .orElse(low);
  }
}
