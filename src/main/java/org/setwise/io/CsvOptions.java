package org.setwise.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.table.DateOrder;

/** How a table is written, as far as the user says. What is null is settled from the file. */
public record CsvOptions(
    Charset encoding,
    @Nullable Character separator,
    @Nullable Character decimalMark,
    @Nullable Boolean header,
    boolean quotes,
    List<String> missing,
    @Nullable DateOrder dateOrder,
    @Nullable String sheet) {
  /** The usual ways to write a missing value. */
  public static final List<String> MISSING =
      List.of("?", "*", "NA", "NaN", "nan", "N/A", "n/a", "#N/A");

  /** With the words that databases and programs write, which among labels are labels. */
  private static final List<String> MISSING_AMONG_VALUES =
      Stream.concat(
              MISSING.stream(), Stream.of("null", "Null", "NULL", "None", "<NA>", "NaT", "\\N"))
          .toList();

  public static final Option<Charset> ENCODING =
      Option.of("encoding", ValueType.of(Charset.class, "NAME", CsvOptions::charset), "Encoding")
          .means("The files' encoding, such as windows-1252.")
          .byDefault(StandardCharsets.UTF_8);
  private static final ValueType<Character> CHARACTER =
      ValueType.of(Character.class, "C", CsvOptions::character);
  public static final Option<Character> SEPARATOR =
      Option.of("separator", CHARACTER, "Separator")
          .mustBe("no quote or line break", mark -> "\"\r\n\0".indexOf(mark) < 0)
          .means("The character between cells, or 'tab'.")
          .optional();
  public static final Option<Character> DECIMAL =
      Option.of("decimal", CHARACTER, "Decimal mark")
          .mustBe("'.' or ','", mark -> mark == '.' || mark == ',')
          .means("The decimal mark.")
          .optional();
  public static final Option<Boolean> HEADER =
      Option.of("header", ValueType.FLAG, "Header")
          .means("Whether the first row names the columns; without it they are column1, column2...")
          .optional();
  public static final Option<Boolean> NO_QUOTES =
      Option.flag("no-quotes", "No quotes", "Reads \" as a character like any other.");
  public static final Option<List<String>> MISSING_CELLS =
      Option.of(
              "missing",
              ValueType.list(ValueType.of(String.class, "CELL", cell -> cell)),
              "Missing values")
          .means(
              "The cells that are missing values, besides the empty one. By default, among numbers,"
                  + " null and None are too.")
          .byDefault(MISSING);
  public static final Option<DateOrder> DATES =
      Option.of("dates", ValueType.choice(DateOrder.class), "Dates")
          .means("How to read 01/02/2024.")
          .optional();
  public static final Option<String> SHEET =
      Option.of("sheet", ValueType.NAME, "Sheet")
          .means("The sheet of a workbook, in place of the first.")
          .optional();

  /** UTF-8, and the rest settled from the file. */
  public static final CsvOptions DEFAULT = of(Settings.NONE);

  public CsvOptions {
    Optional.ofNullable(separator).ifPresent(SEPARATOR::check);
    Optional.ofNullable(decimalMark).ifPresent(DECIMAL::check);
    missing = List.copyOf(missing);
  }

  public static CsvOptions of(Settings settings) {
    return new CsvOptions(
        settings.get(ENCODING),
        settings.find(SEPARATOR),
        settings.find(DECIMAL),
        settings.find(HEADER),
        !settings.get(NO_QUOTES),
        settings.get(MISSING_CELLS),
        settings.find(DATES),
        settings.find(SHEET));
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new OptionException(
          "there is no encoding '" + name + "'; usual ones are UTF-8, windows-1252 and UTF-16");
    }
  }

  private static char character(String typed) {
    boolean tab = typed.equalsIgnoreCase("tab") || typed.equals("\\t");
    OptionException.check(tab || typed.length() == 1, "it takes one character, or 'tab'");
    return tab ? '\t' : typed.charAt(0);
  }

  public boolean hasUsualMissing() {
    return missing.equals(MISSING);
  }

  /** The cells that are missing in a column of numbers or dates. */
  public List<String> missingAmongValues() {
    return hasUsualMissing() ? MISSING_AMONG_VALUES : missing;
  }

  /** With the separator and the header settled. */
  public CsvOptions withLayout(char between, @Nullable Boolean hasHeader) {
    return new CsvOptions(
        encoding, between, decimalMark, hasHeader, quotes, missing, dateOrder, sheet);
  }

  /** With this word taken off the list of missing cells. */
  public CsvOptions withLabel(String word) {
    List<String> others = missing.stream().filter(cell -> !cell.equals(word)).toList();
    return new CsvOptions(
        encoding, separator, decimalMark, header, quotes, others, dateOrder, sheet);
  }
}
