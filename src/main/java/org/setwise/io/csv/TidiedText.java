package org.setwise.io.csv;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;

/**
 * The text of a {@link Grid} as plain CSV. Comments become blank lines, so line numbers stay true,
 * and where spaces separate the cells, each run of them between two cells becomes a tab.
 */
final class TidiedText extends Reader {
  private static final int BLOCK = 1 << 14;

  /** Where in its line the next character is. */
  private enum Place {
    LINE_START,
    AFTER_HASH,
    COMMENT,
    INDENT,
    CELL,
    QUOTES,
    GAP
  }

  private final Reader text;
  private final boolean spaced;
  private final char[] block = new char[BLOCK];

  /** A block, and the one character that the last block may have held back. */
  private final char[] tidy = new char[BLOCK + 1];

  private int position;
  private int limit;
  private Place place = Place.LINE_START;

  TidiedText(Reader text, boolean spaced) {
    this.text = text;
    this.spaced = spaced;
  }

  /** Lines whose cells spaces separate, with tabs in their place. */
  static String tabbed(String lines) throws IOException {
    StringWriter tabbed = new StringWriter();
    try (Reader tidied = new TidiedText(new StringReader(lines), true)) {
      tidied.transferTo(tabbed);
    }
    return tabbed.toString();
  }

  @Override
  public int read(char[] out, int offset, int length) throws IOException {
    while (position == limit) {
      int read = text.read(block);
      if (read < 0) {
        return -1;
      }
      position = 0;
      limit = 0;
      for (int at = 0; at < read; at++) {
        take(block[at]);
      }
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(tidy, position, out, offset, count);
    position += count;
    return count;
  }

  private void take(char next) {
    if (next == '\n' || next == '\r') {
      tidy[limit++] = next;
      place = Place.LINE_START;
    } else if (place == Place.LINE_START && next == '#') {
      place = Place.AFTER_HASH;
    } else if (place == Place.AFTER_HASH) {
      takeAfterHash(next);
    } else if (place != Place.COMMENT) {
      takeInCells(next);
    }
  }

  private void takeAfterHash(char next) {
    if (TextSample.isComment("#" + next)) {
      place = Place.COMMENT;
    } else {
      takeInCells('#');
      takeInCells(next);
    }
  }

  private void takeInCells(char next) {
    if (!spaced) {
      tidy[limit++] = next;
      place = Place.CELL;
    } else if (next == ' ' && place != Place.QUOTES) {
      place = place == Place.CELL || place == Place.GAP ? Place.GAP : Place.INDENT;
    } else {
      if (place == Place.GAP) {
        tidy[limit++] = '\t';
      }
      tidy[limit++] = next;
      place = (place == Place.QUOTES) == (next == '"') ? Place.CELL : Place.QUOTES;
    }
  }

  @Override
  public void close() {
    // The file is closed by whoever opened it.
  }
}
