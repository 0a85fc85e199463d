package org.setwise.io.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.setwise.io.CsvOptions;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.table.NominalColumn;
import org.setwise.table.Roles;

/** Column names from the first row of a CSV file. */
final class HeaderRow {
  private HeaderRow() {}

  /** A name for each column, empty where the file gives none. */
  static List<String> names(
      List<String> first,
      CsvDialect dialect,
      @Nullable Boolean isHeader,
      Function<CharSequence, InputException> error) {
    if (Boolean.FALSE.equals(isHeader)) {
      return IntStream.range(0, first.size()).mapToObj(column -> "column" + (column + 1)).toList();
    }
    if (isHeader == null && looksLikeData(first)) {
      throw error.apply(
          Message.of(
              "this looks like data, not column names; say which with %s or %s",
              CsvOptions.HEADER.is(true), CsvOptions.HEADER.is(false)));
    }
    List<String> names = new ArrayList<>();
    int at = dialect.titleRows();
    if (at < dialect.rows().size() && dialect.headerOmitsIndex(at)) {
      names.add("");
    }
    first.forEach(name -> names.add(LabelCells.normalised(name)));
    if (Roles.isOldIndex(names.get(0))) {
      names.set(0, "");
    }
    return names;
  }

  static String unnamed(int column) {
    return column == 0 ? Roles.INDEX : "column" + (column + 1);
  }

  /** Mostly numbers, unless they are a rising series of whole ones, as years are. */
  private static boolean looksLikeData(List<String> cells) {
    double[] numbers =
        cells.stream()
            .mapToDouble(NominalColumn::number)
            .filter(number -> !Double.isNaN(number))
            .toArray();
    boolean series =
        numbers.length > 1
            && IntStream.range(1, numbers.length)
                .allMatch(i -> numbers[i] > numbers[i - 1] && numbers[i] % 1 == 0);
    return 2 * numbers.length >= cells.size() && !series;
  }
}
