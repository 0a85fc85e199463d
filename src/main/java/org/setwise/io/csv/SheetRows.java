package org.setwise.io.csv;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.internal.Numbers;
import org.setwise.io.CsvOptions;
import org.setwise.io.InputFile;
import org.setwise.io.TextFiles;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** The rows of one sheet of an xlsx workbook, with each cell's value as CSV would hold it. */
final class SheetRows implements RowSource {
  private record Line(int number, List<String> cells) {}

  private final InputFile file;
  private final Iterator<Row> rows;
  private final Deque<Line> sampled = new ArrayDeque<>();
  private final Map<String, String> lettersOfFormat = new HashMap<>();
  private final CellCollector collector;
  private final int width;
  private int lineNumber;

  SheetRows(InputFile file, CsvOptions options, Run run) {
    this.file = file;
    rows = parse(() -> sheet(options.sheet(), run).openStream().iterator());
    while (sampled.size() < CsvDialect.SAMPLED_ROWS && parse(rows::hasNext)) {
      sampled.add(line(rows.next()));
    }
    width = sampled.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
    CsvDialect dialect = CsvDialect.of(sampled.stream().map(this::padded).toList());
    collector = new CellCollector(file.path(), dialect, options, () -> lineNumber, run);
  }

  /** The library holds a workbook from a stream in memory, so there is nothing to close. */
  private Sheet sheet(@Nullable String name, Run run) throws IOException {
    ReadableWorkbook workbook = new ReadableWorkbook(file.bytes(), new ReadingOptions(true, false));
    List<Sheet> sheets =
        workbook
            .getSheets()
            .filter(sheet -> name != null || sheet.getVisibility() == SheetVisibility.VISIBLE)
            .toList();
    List<String> names = sheets.stream().map(Sheet::getName).toList();
    if (name != null) {
      return sheets.get(
          InputException.within(file.path(), () -> Names.require(names, name, "sheet")));
    }
    if (sheets.size() > 1) {
      run.note(
          "%s: the first of the sheets %s was read (choose one with %s)",
          file.path(), Names.some(names), CsvOptions.SHEET);
    }
    return sheets.get(0);
  }

  @Override
  public CellCollector collector() {
    return collector;
  }

  @Override
  public boolean readRow() {
    if (sampled.isEmpty() && !parse(rows::hasNext)) {
      return false;
    }
    Line line = sampled.isEmpty() ? line(rows.next()) : sampled.remove();
    lineNumber = line.number();
    List<String> cells = padded(line);
    collector.addCells(cells);
    collector.endLine(cells.size());
    return true;
  }

  private List<String> padded(Line line) {
    List<String> cells = new ArrayList<>(line.cells());
    cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
    return cells;
  }

  private Line line(Row row) {
    return new Line(row.getRowNum(), parse(() -> row.stream().map(this::text).toList()));
  }

  private String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (cell.getFormula() != null && cell.getValue() == null && !isEmptyText(cell)) {
      throw InputException.of(
          "%s, cell %s: the formula has no saved value; open the workbook and save it again",
          file.path(), cell.getAddress());
    }
    if (cell.getValue() instanceof Boolean flag) {
      return flag ? "TRUE" : "FALSE";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return cell.getText();
    }
    String letters = letters(cell.getDataFormatString());
    if (letters.contains("y") || letters.contains("d")) {
      LocalDateTime time = cell.asDate();
      return (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time).toString();
    }
    return letters.contains("h:")
        ? cell.asDate().toLocalTime().toString()
        : Numbers.full(number.doubleValue());
  }

  private static boolean isEmptyText(Cell cell) {
    return "".equals(cell.getRawValue());
  }

  /** A date is a number in a date's format. Colours and literal text are no part of that. */
  private String letters(@Nullable String format) {
    return format == null
        ? ""
        : lettersOfFormat.computeIfAbsent(
            format,
            code -> code.replaceAll("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].", "").toLowerCase(Locale.ROOT));
  }

  private <T> T parse(InputFile.Step<T> step) {
    try {
      return step.take();
    } catch (IOException
        | ExcelReaderException
        | IllegalArgumentException
        | IllegalStateException
        | IndexOutOfBoundsException
        | DateTimeException e) {
      boolean open = TextFiles.extension(file.path()).equals("ods");
      String kind = open ? " is an OpenDocument sheet" : " is a zip archive";
      throw new InputException(
          file.path() + kind + ", and no whole xlsx workbook: save its table as xlsx or CSV", e);
    }
  }
}
