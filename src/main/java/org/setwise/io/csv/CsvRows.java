package org.setwise.io.csv;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import org.setwise.io.CsvOptions;
import org.setwise.io.TextFiles;
import org.setwise.io.text.TextSample;
import org.setwise.options.Message;
import org.setwise.run.InputException;
import org.setwise.run.Run;

/** The rows of CSV or TSV, which go from the parser to the collector without becoming strings. */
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
    collector = new CellCollector(file, dialect, options, this::getStartingLineNumber, run);
    rows = dialect.parser().build(this, text).iterator();
  }

  /** Enough of the text's start to hold some whole lines. */
  private static String start(BufferedReader text) throws IOException {
    for (int length = SAMPLE; ; length *= 2) {
      String start = TextSample.peek(text, length);
      boolean enough = start.lines().skip(LINES_SAMPLED).findAny().isPresent();
      if (enough || start.length() < length || length == MAX_SAMPLE) {
        return start;
      }
    }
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
    if (cause instanceof InputException || cause instanceof CancellationException) {
      return (RuntimeException) cause;
    }
    return collector.error(
        String.valueOf(cause.getMessage()).contains("buffer size")
            ? "a cell is longer than 16 million characters, or a quote is never closed"
            : Message.of(
                "a quote is never closed, or text follows its end; double the quotes inside a cell, or add %s if the file does not quote its cells",
                CsvOptions.NO_QUOTES));
  }
}
