package org.setwise.io.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import org.setwise.internal.Heap;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.io.CsvTableReader;
import org.setwise.io.TextFiles;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** Finds a table's header, and puts the cells of each row below it into their columns. */
public final class CellCollector {
  private static final int BYTES_PER_COLUMN = 1000;
  private static final int USUAL_WIDTH = 16;

  private final Path file;
  private final CsvDialect dialect;
  private final CsvOptions options;
  private final Run run;
  private final int titleRows;
  private final LongSupplier lineNumber;
  private final List<String> header = new ArrayList<>();

  private NavigableMap<Integer, Integer> offsets = new TreeMap<>();
  private int offset;
  private int rows;
  private Cells[] columns = {};
  private long headerLine;

  /** The header as written, if a row like it is to be refused. */
  private char[] headerText = {};

  private int[] headerStarts = {};

  private int rowsAbove;
  private long characters;

  /** The current line: cell c is {@code line[starts[c]..starts[c+1]-1]}. */
  private char[] line = new char[256];

  private int[] starts = new int[64];

  private boolean[] quoted = new boolean[starts.length];

  CellCollector(
      Path file, CsvDialect dialect, CsvOptions options, LongSupplier lineNumber, Run run) {
    this.file = file;
    this.dialect = dialect;
    this.options = options;
    this.lineNumber = lineNumber;
    this.run = run;
    this.titleRows = dialect.titleRows();
  }

  /** Takes a line's next cell. It does little, as Java compiles it into the CSV parser's loop. */
  void addCell(int index, char[] text, int offset, int length, boolean isQuoted) {
    int end = starts[index] + length;
    if (end > line.length || index + 1 == starts.length) {
      makeRoom(index, end);
    }
    System.arraycopy(text, offset, line, starts[index], length);
    starts[index + 1] = end;
    quoted[index] = isQuoted;
  }

  /** Takes all the cells of a line. */
  void addCells(List<String> cells) {
    for (int index = 0; index < cells.size(); index++) {
      addCell(index, cells.get(index).toCharArray(), 0, cells.get(index).length(), false);
    }
  }

  /** For a format without a header: adds a column, which is empty in the rows so far. */
  void addColumn(String name) {
    requireRoom(0);
    header.add(name);
    columns = Arrays.copyOf(columns, header.size());
    Cells column = new Cells(Math.max(header.size(), USUAL_WIDTH));
    for (int row = 0; row < rows; row++) {
      column.add(line, 0, 0, false);
    }
    columns[header.size() - 1] = column;
  }

  private void makeRoom(int index, int end) {
    if (index >= CsvTableReader.MAX_COLUMNS) {
      throw error("a table may have at most " + CsvTableReader.MAX_COLUMNS + " columns");
    }
    requireRoom(end);
    line = Arrays.copyOf(line, Math.max(line.length, 2 * end));
    starts =
        Arrays.copyOf(
            starts,
            Math.min(Math.max(starts.length, 2 * index + 4), CsvTableReader.MAX_COLUMNS + 1));
    quoted = Arrays.copyOf(quoted, starts.length);
  }

  /** Called after the last cell of each line. */
  void endLine(int width) {
    if (isBlankFrom(0, width)) {
      return;
    }
    if (rowsAbove < titleRows) {
      rowsAbove++;
      run.note(file + ", line " + lineNumber.getAsLong() + " was skipped as a title");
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
    headerLine = lineNumber.getAsLong();
    header.addAll(HeaderRow.names(first, dialect, options.header(), this::error));
    if (options.header() == null && width > 1) {
      headerText = Arrays.copyOf(line, starts[width]);
      headerStarts = Arrays.copyOf(starts, width + 1);
    }
    startBatch();
    return !Boolean.FALSE.equals(options.header());
  }

  private void startBatch() {
    columns = new Cells[header.size()];
    Arrays.setAll(columns, column -> new Cells(header.size()));
    offsets = new TreeMap<>();
    rows = 0;
    characters = 0;
  }

  /** Takes the line as a row, whatever it holds. */
  void takeRow(int width) {
    if (width != columns.length) {
      requireFit(width);
    }
    if (repeatsHeader(width)) {
      throw error(
          Message.of(
              "this repeats the header on line %s; delete it, or add %s if it is a row",
              headerLine, CsvOptions.HEADER.is(true)));
    }
    for (int cell = 0; cell < columns.length; cell++) {
      int end = starts[Math.min(cell + 1, width)];
      int from = skipSpaces(starts[Math.min(cell, width)], end);
      if (!columns[cell].add(line, from, skipSpacesBack(from, end), cell < width && quoted[cell])) {
        throw error(TextFiles.NOT_TEXT);
      }
    }
    if (rows == 0 || rows + offset != lineNumber.getAsLong()) {
      offset = (int) lineNumber.getAsLong() - rows;
      offsets.put(rows, offset);
    }
    rows++;
    characters += starts[width] + width;
  }

  /** The same characters, cut into the same cells; empty cells at the end do not count. */
  private boolean repeatsHeader(int width) {
    int shared = Math.min(width + 1, headerStarts.length);
    return headerText.length > 0
        && starts[width] == headerText.length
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
      String cells = Numbers.counted(width, "cell", "cells");
      String format =
          "%s, where line %s has %s; quote cells that hold the separator, or name it with %s";
      throw error(Message.of(format, cells, headerLine, columns.length, CsvOptions.SEPARATOR));
    }
  }

  /** The characters of the rows that are held. */
  long characters() {
    return characters;
  }

  double cellCount() {
    return (double) rows * columns.length;
  }

  /** The memory for the cells as read, and as much again for the columns made of them. */
  double bytes() {
    double ofRows = 2.0 * (double) characters + 12.0 * rows + 72.0 * offsets.size();
    return ofRows + (double) BYTES_PER_COLUMN * columns.length;
  }

  private void requireRoom(int lineLength) {
    Heap.require(
        bytes() + 8.0 * lineLength,
        "reading " + file + " up to line " + lineNumber.getAsLong(),
        "use fewer rows");
  }

  InputException error(CharSequence problem) {
    return TextFiles.error(file, lineNumber.getAsLong(), problem);
  }

  /** Hands over the rows that are held. */
  public TableCells cells() {
    if (header.isEmpty()) {
      throw new InputException(file + " is empty");
    }
    List<String> names = new ArrayList<>();
    List<Cells> kept = new ArrayList<>();
    for (int column = 0; column < header.size(); column++) {
      String name = header.get(column);
      if (!name.isEmpty() || columns[column].any(cell -> !cell.isEmpty())) {
        names.add(name.isEmpty() ? HeaderRow.unnamed(column) : name);
        kept.add(columns[column]);
      }
    }
    Optional<String> twice = Names.repeated(names);
    if (twice.isPresent()) {
      String problem = "two columns are named '%s'; rename one, or add %s if this line is data";
      throw TextFiles.error(
          file, headerLine, Message.of(problem, twice.get(), CsvOptions.HEADER.is(false)));
    }
    TableCells cells = new TableCells(file, dialect.separator(), names, kept, rows, offsets);
    startBatch();
    return cells;
  }
}
