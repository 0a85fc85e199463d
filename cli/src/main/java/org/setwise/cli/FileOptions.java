package org.setwise.cli;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.setwise.io.CsvOptions;
import org.setwise.options.OptionException;
import org.setwise.table.DateOrder;
import picocli.CommandLine.Option;

/** How input files are written, for when they do not show it. */
final class FileOptions {
  @Option(
      names = "--encoding",
      order = 700,
      paramLabel = "NAME",
      description = "The files' encoding (default: UTF-8), such as windows-1252.")
  private String encoding = CsvOptions.DEFAULT.encoding().name();

  @Option(
      names = "--separator",
      order = 701,
      paramLabel = "C",
      description = "The character between cells, or 'tab'.")
  private @Nullable String separator;

  @Option(
      names = "--decimal",
      order = 702,
      paramLabel = "C",
      description = "The decimal mark: . or ,")
  private @Nullable Character decimalMark;

  @Option(
      names = "--header",
      negatable = true,
      order = 703,
      description = "Whether the first row names the columns.")
  private @Nullable Boolean header;

  @Option(
      names = "--no-quotes",
      order = 704,
      description = "Read \" as a character like any other.")
  private boolean noQuotes;

  @Option(
      names = "--missing",
      order = 705,
      split = ",",
      paramLabel = "CELL",
      description =
          "The cells that are missing values, besides the empty one (default: ?, *, NaN, N/A and the like; among numbers also NA, null and None).")
  private List<String> missing = new ArrayList<>();

  @Option(
      names = "--dates",
      order = 706,
      paramLabel = "ORDER",
      description = "How to read 01/02/2024: day-first or month-first.")
  private @Nullable DateOrder dateOrder;

  @Option(
      names = "--sheet",
      order = 707,
      paramLabel = "NAME",
      description = "The sheet of a workbook (default: the first).")
  private @Nullable String sheet;

  CsvOptions csv() {
    return new CsvOptions(
        charset(encoding),
        separator == null ? null : Character.valueOf(character(separator)),
        decimalMark,
        header,
        !noQuotes,
        missing.isEmpty() ? CsvOptions.MISSING : missing,
        dateOrder,
        sheet);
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
    if (typed.equalsIgnoreCase("tab") || typed.equals("\\t")) {
      return '\t';
    }
    OptionException.check(typed.length() == 1, "--separator takes one character, or 'tab'");
    return typed.charAt(0);
  }
}
