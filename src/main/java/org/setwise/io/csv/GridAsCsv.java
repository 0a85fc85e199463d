package org.setwise.io.csv;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.stream.Stream;
import org.setwise.io.text.NumberedLines;
import org.setwise.io.text.TextSample;

/**
 * The text of a {@link Grid} as plain CSV. Comments become blank lines, so line numbers stay true,
 * and where spaces separate the cells, each run of them between two cells becomes a tab.
 */
final class GridAsCsv extends Reader {
  private final NumberedLines lines;
  private final boolean spaced;
  private Reader block = Reader.nullReader();

  GridAsCsv(NumberedLines lines, boolean spaced) {
    this.lines = lines;
    this.spaced = spaced;
  }

  /** A line whose cells spaces separate, with tabs in their place. Quoted spaces stay. */
  static String tabbed(String line) {
    char[] cells = line.toCharArray();
    int length = 0;
    boolean quoted = false;
    for (int at = 0; at < cells.length; at++) {
      char next = line.charAt(at);
      quoted ^= next == '"';
      if (next != ' ' || quoted) {
        cells[length++] = next;
      } else if (length > 0 && at + 1 < cells.length && line.charAt(at + 1) != ' ') {
        cells[length++] = '\t';
      }
    }
    return new String(cells, 0, length);
  }

  @Override
  public int read(char[] out, int offset, int length) throws IOException {
    int count = block.read(out, offset, length);
    String text = count < 0 ? lines.nextBlock() : null;
    if (text == null) {
      return count;
    }
    if (spaced || text.contains("#")) {
      Stream<String> data = text.lines().map(line -> TextSample.isComment(line) ? "" : line);
      text = data.map(line -> spaced ? tabbed(line) : line).collect(joining("\n", "", "\n"));
    }
    block = new StringReader(text);
    return block.read(out, offset, length);
  }

  @Override
  public void close() {
    // The file is closed by whoever opened it.
  }
}
