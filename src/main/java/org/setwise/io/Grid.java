package org.setwise.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.setwise.run.Run;

/**
 * A table as numpy and R write them: CSV that may also have # comments, or spaces for a separator.
 *
 * @param dialect the separator and first rows; cells that spaces separate count as tab-separated
 * @param spaced whether spaces separate the cells
 */
record Grid(CsvDialect dialect, boolean spaced) {
  /** Spaces separate only where nothing else does, and never in a file called CSV or TSV. */
  static Grid of(Path file, TextSample sample, CsvOptions options) {
    String start = String.join("\n", sample.lines());
    CsvDialect dialect = CsvDialect.settle(start, true, options, '\t');
    if (isNamedTable(file) || options.separator() != null || widest(dialect) > 1) {
      return new Grid(dialect, false);
    }
    String tabbed = sample.lines().stream().map(Grid::tabbed).collect(Collectors.joining("\n"));
    return new Grid(CsvDialect.settle(tabbed, true, with(options, '\t', false), '\t'), true);
  }

  static boolean isNamedTable(Path file) {
    return List.of("csv", "tsv").contains(TextFiles.extension(file));
  }

  /** The first rows, from the header on. */
  List<List<String>> rows() {
    return dialect.rows().subList(dialect.titleRows(), dialect.rows().size());
  }

  /** Whether every line has one cell. */
  boolean isOneColumn() {
    return widest(dialect) <= 1;
  }

  CsvCells read(Path file, BufferedReader text, CsvOptions options, boolean header, Run run)
      throws IOException {
    Reader tidied = new Tidied(new LineReader(file, text, run), spaced);
    CsvOptions settled = with(options, dialect.separator(), header);
    return CsvCells.read(file, new BufferedReader(tidied), settled, run);
  }

  private static int widest(CsvDialect dialect) {
    return dialect.rows().stream().mapToInt(List::size).max().orElse(0);
  }

  private static CsvOptions with(CsvOptions given, char separator, boolean header) {
    return new CsvOptions(
        given.encoding(), separator, given.decimalMark(), header, given.quotes(), given.missing());
  }

  /** The line with a tab for each run of spaces that is not in quotes. */
  private static String tabbed(String line) {
    StringBuilder cells = new StringBuilder(line.length());
    boolean quoted = false;
    char last = ' ';
    for (char next : line.strip().toCharArray()) {
      quoted ^= next == '"';
      if (quoted || next != ' ') {
        cells.append(next);
      } else if (last != ' ') {
        cells.append('\t');
      }
      last = next;
    }
    return cells.toString();
  }

  /** The same lines as plain CSV: comments are blank, so line numbers stay true. */
  private static final class Tidied extends Reader {
    private final LineReader lines;
    private final boolean spaced;
    private String line = "";
    private int position;

    Tidied(LineReader lines, boolean spaced) {
      this.lines = lines;
      this.spaced = spaced;
    }

    @Override
    public int read(char[] out, int offset, int length) throws IOException {
      int count = 0;
      while (count < length && (position < line.length() || nextLine())) {
        int taken = Math.min(length - count, line.length() - position);
        line.getChars(position, position + taken, out, offset + count);
        position += taken;
        count += taken;
      }
      return count == 0 && length > 0 ? -1 : count;
    }

    private boolean nextLine() throws IOException {
      String next = lines.next();
      if (next == null) {
        return false;
      }
      line = (TextSample.isComment(next) ? "" : spaced ? tabbed(next) : next) + "\n";
      position = 0;
      return true;
    }

    @Override
    public void close() {
      // The file is closed by whoever opened it.
    }
  }
}
