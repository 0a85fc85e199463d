package org.setwise.io;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.setwise.run.Heap;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Numbers;

/** Puts the CSV parser's cells into their columns, without making a string of each. */
final class CellCollector extends AbstractBaseCsvCallbackHandler<CellCollector> {
  private static final int CHECK_EVERY = 1 << 22;
  private static final int BYTES_PER_COLUMN = 1000;

  private final Path file;
  private final CsvDialect dialect;
  private final CsvOptions options;
  private final Run run;
  private final int titleRows;
  private final RowLines lines = new RowLines();
  private List<String> header = List.of();
  private Cells[] columns = {};
  private long headerLine;

  /** The header as written, if a row like it is to be refused. */
  private char[] headerText = {};

  private int[] headerStarts = {};

  private int rowsAbove;
  private long characters;
  private long nextCheck;

  /** The current line: cell c is {@code line[starts[c]..starts[c+1]-1]}. */
  private char[] line = new char[256];

  private int[] starts = new int[64];

  CellCollector(Path file, CsvDialect dialect, CsvOptions options, Run run) {
    this.file = file;
    this.dialect = dialect;
    this.options = options;
    this.run = run;
    this.titleRows = dialect.titleRows();
  }

  /** Does little, as Java compiles it into several places of the parser's loop. */
  @Override
  protected void handleField(int index, char[] text, int offset, int length, boolean quoted) {
    int end = starts[index] + length;
    if (end > line.length || index + 1 == starts.length) {
      makeRoom(index, end);
    }
    System.arraycopy(text, offset, line, starts[index], length);
    starts[index + 1] = end;
  }

  @Override
  protected CellCollector buildRecord() {
    return this;
  }

  private void makeRoom(int index, int end) {
    if (index >= CsvTableReader.MAX_COLUMNS) {
      throw fault("a table may have at most " + CsvTableReader.MAX_COLUMNS + " columns");
    }
    requireRoom(end);
    line = Arrays.copyOf(line, Math.max(line.length, 2 * end));
    starts =
        Arrays.copyOf(
            starts,
            Math.min(Math.max(starts.length, 2 * index + 4), CsvTableReader.MAX_COLUMNS + 1));
  }

  /** Called after the last cell of each line. */
  void endLine() {
    int width = getFieldCount();
    if (isBlankFrom(0, width)) {
      return;
    }
    if (rowsAbove < titleRows) {
      rowsAbove++;
      run.note(file + ", line " + getStartingLineNumber() + " was skipped as a title");
    } else if (!header.isEmpty() || !takeHeader(width)) {
      takeRow(width);
    }
  }

  private boolean isBlankFrom(int cell, int width) {
    return skipSpaces(starts[cell], starts[width]) == starts[width];
  }

  private int skipSpaces(int from, int to) {
    int at = from;
    while (at < to && isSpace(line[at])) {
      at++;
    }
    return at;
  }

  private int skipSpacesBack(int from, int to) {
    int at = to;
    while (from < at && isSpace(line[at - 1])) {
      at--;
    }
    return at;
  }

  private static boolean isSpace(char character) {
    return character <= ' ' ? Character.isWhitespace(character) : character == 0xA0;
  }

  /** Returns whether the line was used up as the header. */
  private boolean takeHeader(int width) {
    Heap.require(
        (double) BYTES_PER_COLUMN * width,
        "reading the " + Numbers.grouped(width) + " columns of " + file,
        "use fewer columns");
    List<String> first = new ArrayList<>();
    for (int cell = 0; cell < width; cell++) {
      int from = skipSpaces(starts[cell], starts[cell + 1]);
      first.add(new String(line, from, skipSpacesBack(from, starts[cell + 1]) - from));
    }
    headerLine = getStartingLineNumber();
    header = CsvHeader.names(first, dialect, options.header(), this::fault);
    if (options.header() == null && width > 1) {
      headerText = Arrays.copyOf(line, starts[width]);
      headerStarts = Arrays.copyOf(starts, width + 1);
    }
    columns = new Cells[header.size()];
    Arrays.setAll(columns, column -> new Cells(header.size()));
    return !Boolean.FALSE.equals(options.header());
  }

  private void takeRow(int width) {
    if (width != columns.length) {
      requireFit(width);
    }
    if (repeatsHeader(width)) {
      throw fault(
          "this repeats the header on line "
              + headerLine
              + "; delete it, or add --header if it is a row");
    }
    for (int cell = 0; cell < columns.length; cell++) {
      int end = starts[Math.min(cell + 1, width)];
      int from = skipSpaces(starts[Math.min(cell, width)], end);
      if (!columns[cell].add(line, from, skipSpacesBack(from, end))) {
        throw fault(TextFiles.NOT_TEXT);
      }
    }
    lines.add((int) getStartingLineNumber());
    characters += starts[width] + width;
    if (characters >= nextCheck) {
      nextCheck += CHECK_EVERY;
      run.checkCancelled();
      requireRoom(0);
    }
  }

  /** The same characters, cut into the same cells; empty cells at the end do not count. */
  private boolean repeatsHeader(int width) {
    int shared = Math.min(width + 1, headerStarts.length);
    return starts[width] == headerText.length
        && Arrays.equals(line, 0, starts[width], headerText, 0, headerText.length)
        && Arrays.equals(starts, 0, shared, headerStarts, 0, shared);
  }

  /** A separator at the end of a line adds an empty cell that means nothing. */
  private void requireFit(int width) {
    boolean fits =
        width > columns.length
            ? isBlankFrom(columns.length, width)
            : header.subList(width, columns.length).stream().allMatch(String::isEmpty);
    if (!fits) {
      throw fault(
          "%s, where line %s has %s; quote cells that hold the separator, or name it with --separator"
              .formatted(Numbers.counted(width, "cell", "cells"), headerLine, columns.length));
    }
  }

  /** The cells as read, as much again for the columns made of them, and a line as it grows. */
  private void requireRoom(int lineLength) {
    double bytes =
        2.0 * (double) characters
            + 12.0 * lines.rows()
            + 8.0 * lineLength
            + (double) BYTES_PER_COLUMN * columns.length;
    Heap.require(bytes, "reading " + file, "use fewer rows");
  }

  private InputException fault(String problem) {
    return TextFiles.error(file, getStartingLineNumber(), problem);
  }

  /** The parser wraps whatever was thrown inside it. */
  RuntimeException malformed(CsvParseException e) {
    Throwable cause = e;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof Error error) {
      throw error;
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
      if (!name.isEmpty() || columns[column].any(cell -> !cell.isEmpty())) {
        names.add(name.isEmpty() ? CsvHeader.unnamed(column) : name);
        kept.add(columns[column]);
      }
    }
    CsvHeader.requireDistinct(names, problem -> TextFiles.error(file, headerLine, problem));
    return new CsvCells(file, dialect.separator(), names, kept, lines);
  }
}
