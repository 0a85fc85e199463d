package org.setwise.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.options.OptionException;
import org.setwise.table.DateOrder;

/**
 * How a table is written, as far as the user says. What is null is settled from the file.
 *
 * @param header whether the first row names the columns; without it they are column1, column2...
 * @param quotes whether {@code "} quotes a cell; otherwise it is a character like any other
 * @param missing the cells, besides the empty one, that are missing values
 * @param dateOrder whether 01/02/2024 has its day or its month first
 * @param sheet the name of a workbook's sheet; null for the first
 */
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

  /** UTF-8, and the rest settled from the file. */
  public static final CsvOptions DEFAULT =
      new CsvOptions(StandardCharsets.UTF_8, null, null, null, true, MISSING);

  public CsvOptions {
    OptionException.check(
        decimalMark == null || decimalMark == '.' || decimalMark == ',',
        "the decimal mark must be . or ,");
    OptionException.check(
        separator == null || "\"\r\n\0".indexOf(separator) < 0,
        "the separator cannot be a quote or a line break");
    missing = List.copyOf(missing);
  }

  /** For text without dates. */
  public CsvOptions(
      Charset encoding,
      @Nullable Character separator,
      @Nullable Character decimalMark,
      @Nullable Boolean header,
      boolean quotes,
      List<String> missing) {
    this(encoding, separator, decimalMark, header, quotes, missing, null, null);
  }

  public boolean hasUsualMissing() {
    return missing.equals(MISSING);
  }

  /** The cells that are missing in a column of numbers or dates. */
  public List<String> missingAmongValues() {
    return hasUsualMissing() ? MISSING_AMONG_VALUES : missing;
  }

  public CsvOptions withSeparator(char newSeparator) {
    return new CsvOptions(
        encoding, newSeparator, decimalMark, header, quotes, missing, dateOrder, sheet);
  }

  /** With this word taken off the list of missing cells. */
  public CsvOptions withLabel(String word) {
    List<String> others = missing.stream().filter(cell -> !cell.equals(word)).toList();
    return new CsvOptions(
        encoding, separator, decimalMark, header, quotes, others, dateOrder, sheet);
  }

  public CsvOptions withEncoding(Charset newEncoding) {
    return new CsvOptions(
        newEncoding, separator, decimalMark, header, quotes, missing, dateOrder, sheet);
  }
}
