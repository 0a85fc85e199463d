package org.setwise.io;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.setwise.run.Heap;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * A CSV or TSV file as named columns of cells, before any is given a type. Blank lines, title rows,
 * spaces around cells and unnamed empty columns are gone.
 *
 * @param lines the line that each row starts on
 */
record CsvCells(Path file, char separator, List<String> names, List<Cells> columns, int[] lines) {
  private static final int SAMPLE = 1 << 16;
  private static final int LINES_SAMPLED = 24;
  private static final int MAX_SAMPLE = 1 << 22;

  static CsvCells read(Path file, CsvOptions options, Run run) {
    return TextFiles.read(file, options.encoding(), text -> read(file, text, options, run));
  }

  /** Reads text that is already open; the file's name is for messages. */
  static CsvCells read(Path file, BufferedReader text, CsvOptions options, Run run)
      throws IOException {
    String start = start(text);
    if (start.indexOf(Cells.END) >= 0) {
      throw TextFiles.error(file, 1, Collector.NOT_TEXT);
    }
    char usual = TextFiles.extension(file).equals("tsv") ? '\t' : ',';
    CsvDialect dialect = CsvDialect.settle(start, start.length() < SAMPLE, options, usual);
    PushbackReader whole = new PushbackReader(text, start.length() + 1);
    whole.unread(start.toCharArray());
    Collector collector = new Collector(file, dialect, options, run);
    try {
      dialect.parser().build(collector, whole).forEach(Collector::takeRow);
    } catch (CsvParseException e) {
      throw collector.malformed(e);
    }
    return collector.cells();
  }

  int rows() {
    return lines.length;
  }

  /** An error at one cell. */
  InputException error(int row, int column, String problem) {
    return TextFiles.error(file, lines[row], "column '" + names.get(column) + "': " + problem);
  }

  /** Reads enough of the text to hold some whole lines. */
  private static String start(BufferedReader text) throws IOException {
    StringBuilder start = new StringBuilder();
    char[] buffer = new char[SAMPLE];
    int lines = 0;
    int read = 0;
    while (read >= 0 && start.length() < (lines < LINES_SAMPLED ? MAX_SAMPLE : SAMPLE)) {
      read = text.read(buffer);
      for (int i = 0; i < read; i++) {
        lines += buffer[i] == '\n' ? 1 : 0;
      }
      start.append(buffer, 0, Math.max(read, 0));
    }
    return start.toString();
  }

  /** Takes the parser's cells without making a string of each. */
  private static final class Collector extends AbstractBaseCsvCallbackHandler<Collector> {
    static final String NOT_TEXT =
        "this is not plain text; save it as CSV, or if it is UTF-16 add --encoding UTF-16";

    private static final int CHECK_EVERY = 1 << 22;

    private final Path file;
    private final CsvDialect dialect;
    private final CsvOptions options;
    private final Run run;
    private final int titleRows;
    private final List<Cells> columns = new ArrayList<>();
    private List<String> header = List.of();
    private long headerLine;
    private int[] lines = new int[64];
    private int rows;
    private int rowsAbove;
    private long characters;
    private long nextCheck;

    /** The current row: cell c is {@code row[starts[c]..starts[c+1]-1]}, with its end mark. */
    private char[] row = new char[256];

    private int[] starts = new int[64];
    private int width;

    Collector(Path file, CsvDialect dialect, CsvOptions options, Run run) {
      this.file = file;
      this.dialect = dialect;
      this.options = options;
      this.run = run;
      this.titleRows = dialect.titleRows();
    }

    @Override
    protected void handleBegin(long line) {
      width = 0;
    }

    @Override
    protected void handleField(int index, char[] text, int offset, int length, boolean quoted) {
      int from = offset;
      int to = offset + length;
      while (from < to && isSpace(text[from])) {
        from++;
      }
      while (from < to && isSpace(text[to - 1])) {
        to--;
      }
      int at = starts[width];
      if (at + to - from >= row.length) {
        row = Arrays.copyOf(row, 2 * (at + to - from) + 1);
      }
      if (width + 2 > starts.length) {
        starts = Arrays.copyOf(starts, 2 * starts.length);
      }
      for (int i = from; i < to; i++) {
        if (text[i] == Cells.END) {
          throw fault(NOT_TEXT);
        }
        row[at++] = text[i];
      }
      row[at++] = Cells.END;
      starts[++width] = at;
      if (width > CsvTableReader.MAX_COLUMNS) {
        throw fault("a table may have at most " + CsvTableReader.MAX_COLUMNS + " columns");
      }
    }

    @Override
    protected Collector buildRecord() {
      return this;
    }

    private static boolean isSpace(char character) {
      return character <= ' ' ? Character.isWhitespace(character) : character == 0xA0;
    }

    void takeRow() {
      if (starts[width] == width) {
        return;
      }
      if (rowsAbove < titleRows) {
        rowsAbove++;
        run.note(file + ", line " + getStartingLineNumber() + " was skipped as a title");
      } else if (!header.isEmpty() || !takeHeader()) {
        takeCells();
      }
    }

    /** Returns whether the row was used up as the header. */
    private boolean takeHeader() {
      List<String> first = new ArrayList<>();
      for (int cell = 0; cell < width; cell++) {
        first.add(new String(row, starts[cell], starts[cell + 1] - starts[cell] - 1));
      }
      headerLine = getStartingLineNumber();
      header = CsvHeader.names(first, dialect, options.header(), this::fault);
      header.forEach(name -> columns.add(new Cells()));
      return !Boolean.FALSE.equals(options.header());
    }

    private void takeCells() {
      int wanted = columns.size();
      // A separator at the end of a line adds an empty cell that means nothing.
      boolean fits =
          width >= wanted
              ? starts[width] - starts[wanted] == width - wanted
              : header.subList(width, wanted).stream().allMatch(String::isEmpty);
      if (!fits) {
        throw fault(
            "%s cells, where line %s has %s; quote cells that hold the separator, or name it with --separator"
                .formatted(width, headerLine, wanted));
      }
      for (int cell = 0; cell < wanted; cell++) {
        int from = cell < width ? starts[cell] : starts[width] - 1;
        columns.get(cell).add(row, from, cell < width ? starts[cell + 1] - from : 1);
      }
      if (rows == lines.length) {
        lines = Arrays.copyOf(lines, 2 * rows);
      }
      lines[rows++] = (int) getStartingLineNumber();
      characters += starts[width];
      if (characters >= nextCheck) {
        nextCheck += CHECK_EVERY;
        run.checkCancelled();
        // The cells as read, and as much again for the columns made of them.
        Heap.require(2.0 * (double) characters + 12.0 * rows, "reading " + file, "use fewer rows");
      }
    }

    InputException fault(String problem) {
      return TextFiles.error(file, getStartingLineNumber(), problem);
    }

    /** The parser wraps whatever was thrown inside it. */
    RuntimeException malformed(CsvParseException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      if (cause instanceof InputException ours) {
        return ours;
      }
      return fault(
          String.valueOf(cause.getMessage()).contains("buffer size")
              ? "a cell is longer than 16 million characters, or a quote is never closed"
              : "a quote is never closed, or text follows its end; double the quotes inside a cell,"
                  + " or add --no-quotes if the file does not quote its cells");
    }

    CsvCells cells() {
      if (header.isEmpty()) {
        throw new InputException(file + " is empty");
      }
      List<String> names = new ArrayList<>();
      List<Cells> kept = new ArrayList<>();
      for (int column = 0; column < header.size(); column++) {
        String name = header.get(column);
        if (!name.isEmpty() || hasText(columns.get(column))) {
          names.add(name.isEmpty() ? CsvHeader.unnamed(column) : name);
          kept.add(columns.get(column));
        }
      }
      CsvHeader.requireDistinct(names, problem -> TextFiles.error(file, headerLine, problem));
      return new CsvCells(file, dialect.separator(), names, kept, Arrays.copyOf(lines, rows));
    }

    private boolean hasText(Cells cells) {
      Cells.Cursor cursor = cells.cursor();
      for (int at = 0; at < rows; at++) {
        if (cursor.next().length() > 0) {
          return true;
        }
      }
      return false;
    }
  }
}
