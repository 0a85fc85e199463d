package org.setwise.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;

/**
 * What a column is, without its cells.
 *
 * @param labels a nominal column's values, in the order of their codes; otherwise empty
 * @param datePattern for a numeric column of {@link Dates}, the {@link
 *     java.time.format.DateTimeFormatter} pattern that it prints in
 */
public record Field(String name, Kind kind, List<String> labels, @Nullable String datePattern) {
  /** The kinds of column. */
  public enum Kind {
    NUMERIC,
    NOMINAL,
    TEXT
  }

  public Field {
    labels = List.copyOf(labels);
  }

  public static Field numeric(String name) {
    return new Field(name, Kind.NUMERIC, List.of(), null);
  }

  public static Field date(String name, String pattern) {
    return new Field(name, Kind.NUMERIC, List.of(), pattern);
  }

  public static Field nominal(String name, List<String> labels) {
    return new Field(name, Kind.NOMINAL, labels, null);
  }

  public static Field text(String name) {
    return new Field(name, Kind.TEXT, List.of(), null);
  }

  /** Of a numeric field: the number or date that the text spells, or NaN. */
  public double parse(String text) {
    return datePattern == null ? Numbers.parse(text, '.') : Dates.parse(text, datePattern);
  }

  /** What {@link #parse} takes, for a message. */
  public String form() {
    return datePattern == null ? "a number such as 1.5" : "a date such as 2026-01-31";
  }

  /** Of a numeric field: a value as a user would write it. */
  public String format(double value) {
    return datePattern == null ? Numbers.full(value) : Dates.format(value, datePattern);
  }
}
