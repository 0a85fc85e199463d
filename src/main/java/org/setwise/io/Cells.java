package org.setwise.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.setwise.table.Numbers;
import org.setwise.table.Vocabulary;

/**
 * One column's cells as written, packed end to end so that a cell costs little more than its text.
 */
final class Cells {
  /** Follows each cell. Text never holds it: the reader refuses such files. */
  static final char END = '\0';

  private static final int CHUNK = 1 << 12;

  private final List<String> chunks = new ArrayList<>();
  private char[] open = new char[16];
  private int used;

  /** Adds cells, each with its {@link #END}. */
  void add(char[] text, int start, int length) {
    if (used + length > open.length) {
      open = Arrays.copyOf(open, Math.max(used + length, 2 * open.length));
    }
    System.arraycopy(text, start, open, used, length);
    used += length;
    if (used >= CHUNK) {
      seal();
    }
  }

  Cursor cursor() {
    seal();
    return new Cursor(chunks);
  }

  private void seal() {
    if (used > 0) {
      chunks.add(new String(open, 0, used));
      used = 0;
    }
  }

  /** Walks down the cells; it starts above the first. */
  static final class Cursor {
    private final List<String> chunks;
    private int nextChunk;
    private String chunk = "";
    private int start;
    private int end = -1;
    private char[] copy = new char[32];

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

    /** The cell's id among the distinct cells so far, without making a string of it. */
    int addTo(Vocabulary distinct) {
      if (length() > copy.length) {
        copy = new char[2 * length()];
      }
      chunk.getChars(start, end, copy, 0);
      return distinct.add(copy, length());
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
