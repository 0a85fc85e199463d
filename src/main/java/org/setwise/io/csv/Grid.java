package org.setwise.io.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.TextFiles;
import org.setwise.io.text.NumberedLines;
import org.setwise.io.text.TextSample;
import org.setwise.run.Run;

/**
 * A table as numpy and R write them: CSV that may also have # comments, or spaces for a separator.
 *
 * @param dialect the separator and first rows; cells that spaces separate count as tab-separated
 * @param spaced whether spaces separate the cells
 */
public record Grid(CsvDialect dialect, boolean spaced) {
  /** Spaces separate only where nothing else does, and never in a file called CSV or TSV. */
  public static Grid of(Path file, TextSample sample, CsvOptions options) {
    String start = String.join("\n", sample.lines());
    CsvDialect dialect = CsvDialect.settle(start, true, options, '\t');
    if (isNamedTable(file) || options.separator() != null || widest(dialect) > 1) {
      return new Grid(dialect, false);
    }
    String tabbed =
        sample.lines().stream().map(GridAsCsv::tabbed).collect(Collectors.joining("\n"));
    return new Grid(CsvDialect.settle(tabbed, true, options.withLayout('\t', false), '\t'), true);
  }

  public static boolean isNamedTable(Path file) {
    return List.of("csv", "tsv").contains(TextFiles.extension(file));
  }

  /** The first rows, from the header on. */
  public List<List<String>> rows() {
    return dialect.rows().subList(dialect.titleRows(), dialect.rows().size());
  }

  /** The most cells in a line. */
  public int width() {
    return widest(dialect);
  }

  /** The characters that part the words of a line. */
  public String separators() {
    return spaced ? " \t" : String.valueOf(dialect.separator());
  }

  public TableCells read(InputFile file, CsvOptions options, boolean header, Run run)
      throws IOException {
    Reader csv = new GridAsCsv(new NumberedLines(file, run), spaced);
    CsvOptions settled = options.withLayout(dialect.separator(), header);
    return TableCells.read(
        file, new CsvRows(file.path(), new BufferedReader(csv), settled, run), run);
  }

  private static int widest(CsvDialect dialect) {
    return dialect.rows().stream().mapToInt(List::size).max().orElse(0);
  }
}
