package org.setwise.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.nio.file.Path;
import java.util.List;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * A CSV or TSV file as named columns of cells, before any is given a type. Blank lines, title rows,
 * spaces around cells and unnamed empty columns are gone.
 */
record CsvCells(
    Path file, char separator, List<String> names, List<Cells> columns, RowLines lines) {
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
    int nul = start.indexOf(0);
    if (nul >= 0) {
      throw TextFiles.error(file, start.substring(0, nul + 1).lines().count(), TextFiles.NOT_TEXT);
    }
    char usual = TextFiles.extension(file).equals("tsv") ? '\t' : ',';
    CsvDialect dialect = CsvDialect.settle(start, start.length() < SAMPLE, options, usual);
    PushbackReader whole = new PushbackReader(text, start.length() + 1);
    whole.unread(start.toCharArray());
    CellCollector collector = new CellCollector(file, dialect, options, run);
    try {
      dialect.parser().build(collector, whole).forEach(CellCollector::endLine);
    } catch (CsvParseException e) {
      throw collector.malformed(e);
    }
    return collector.cells();
  }

  int rows() {
    return lines.rows();
  }

  /** An error at one cell. */
  InputException error(int row, int column, String problem) {
    return TextFiles.error(file, lines.of(row), "column '" + names.get(column) + "': " + problem);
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
}
