package org.setwise.io.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.nio.file.Path;
import java.util.Iterator;
import org.setwise.io.CsvOptions;
import org.setwise.io.TextFiles;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/**
 * The rows of CSV or TSV text. They go from the parser to the collector without becoming strings.
 */
final class CsvRows extends AbstractBaseCsvCallbackHandler<CsvRows> implements RowSource {
  private static final int SAMPLE = 1 << 16;
  private static final int LINES_SAMPLED = 24;
  private static final int MAX_SAMPLE = 1 << 22;

  private final CellCollector collector;
  private final Iterator<CsvRows> rows;

  /** The file's name is for messages. */
  CsvRows(Path file, BufferedReader text, CsvOptions options, Run run) throws IOException {
    String start = start(text);
    int nul = start.indexOf(0);
    if (nul >= 0) {
      throw TextFiles.error(file, start.substring(0, nul + 1).lines().count(), TextFiles.NOT_TEXT);
    }
    char usual = TextFiles.extension(file).equals("tsv") ? '\t' : ',';
    CsvDialect dialect = CsvDialect.settle(start, start.length() < SAMPLE, options, usual);
    PushbackReader whole = new PushbackReader(text, start.length() + 1);
    whole.unread(start.toCharArray());
    collector = new CellCollector(file, dialect, options, this::getStartingLineNumber, run);
    rows = dialect.parser().build(this, whole).iterator();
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

  @Override
  public CellCollector collector() {
    return collector;
  }

  @Override
  public boolean readRow() {
    try {
      if (!rows.hasNext()) {
        return false;
      }
      rows.next();
    } catch (CsvParseException e) {
      throw malformed(e);
    }
    collector.endLine(getFieldCount());
    return true;
  }

  @Override
  protected void handleField(int index, char[] text, int offset, int length, boolean quoted) {
    collector.addCell(index, text, offset, length, quoted);
  }

  @Override
  protected CsvRows buildRecord() {
    return this;
  }

  /** The parser wraps whatever was thrown inside it. */
  private RuntimeException malformed(CsvParseException e) {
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
    return collector.fault(
        String.valueOf(cause.getMessage()).contains("buffer size")
            ? "a cell is longer than 16 million characters, or a quote is never closed"
            : Message.of(
                "a quote is never closed, or text follows its end; double the quotes inside a cell, or add %s if the file does not quote its cells",
                CsvOptions.NO_QUOTES));
  }
}
