package org.setwise.table;

/** The name and type of one column of a {@link ResultTable}. */
public record ResultColumn(String name, Type type) {
  /** What a column's cells are. Any cell may be null, which is missing, as is NaN. */
  public enum Type {
    /** A {@link String}. */
    TEXT,
    /** An {@link Integer} or a {@link Long}. */
    INTEGER,
    /** A {@link Double}. */
    NUMBER,
    /** A {@link Boolean}. */
    FLAG,
    /** A {@link java.util.List} of strings, such as row ids. */
    LIST,
    /** A {@link java.util.List} of {@link Double}s. */
    NUMBERS
  }

  public static ResultColumn text(String name) {
    return new ResultColumn(name, Type.TEXT);
  }

  public static ResultColumn integer(String name) {
    return new ResultColumn(name, Type.INTEGER);
  }

  public static ResultColumn number(String name) {
    return new ResultColumn(name, Type.NUMBER);
  }

  public static ResultColumn flag(String name) {
    return new ResultColumn(name, Type.FLAG);
  }

  public static ResultColumn list(String name) {
    return new ResultColumn(name, Type.LIST);
  }

  public static ResultColumn numbers(String name) {
    return new ResultColumn(name, Type.NUMBERS);
  }

  public boolean isNumeric() {
    return type == Type.INTEGER || type == Type.NUMBER;
  }
}
