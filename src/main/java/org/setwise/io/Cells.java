package org.setwise.io;

import java.util.ArrayList;
import java.util.List;
import org.setwise.table.Numbers;

/**
 * One column's cells as written, packed end to end so that a cell costs little more than its text.
 */
final class Cells {
  /** Follows each cell. Text never holds it: the reader refuses such files. */
  static final char END = '\0';

  private static final int CHUNK = 1 << 14;

  private final List<String> chunks = new ArrayList<>();
  private final StringBuilder open = new StringBuilder();

  /** Adds cells, each with its {@link #END}. */
  void add(char[] text, int start, int length) {
    open.append(text, start, length);
    if (open.length() >= CHUNK) {
      seal();
    }
  }

  Cursor cursor() {
    seal();
    return new Cursor(chunks);
  }

  private void seal() {
    if (!open.isEmpty()) {
      chunks.add(open.toString());
      open.setLength(0);
    }
  }

  /** Walks down the cells; it starts above the first. */
  static final class Cursor {
    private final List<String> chunks;
    private int nextChunk;
    private String chunk = "";
    private int start;
    private int end = -1;

    private Cursor(List<String> chunks) {
      this.chunks = chunks;
    }

    /** Moves to the next cell, which must exist. */
    Cursor next() {
      start = end + 1;
      if (start == chunk.length()) {
        chunk = chunks.get(nextChunk++);
        start = 0;
      }
      end = chunk.indexOf(END, start);
      return this;
    }

    String text() {
      return chunk.substring(start, end);
    }

    int length() {
      return end - start;
    }

    char charAt(int index) {
      return chunk.charAt(start + index);
    }

    /** The cell as a number with a decimal point, or NaN. */
    double number() {
      return Numbers.parse(chunk, start, end, '.');
    }
  }
}
