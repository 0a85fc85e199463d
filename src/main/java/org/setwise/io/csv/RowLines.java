package org.setwise.io.csv;

import java.util.Arrays;

/** The line that each row of a file starts on. Only the jumps in the numbering take memory. */
public final class RowLines {
  private int[] jumpRows = new int[4];
  private int[] jumpLines = new int[4];
  private int jumps;
  private int rows;
  private int nextLine = -1;

  /** Adds a row. */
  void add(int line) {
    if (line != nextLine) {
      if (jumps == jumpRows.length) {
        jumpRows = Arrays.copyOf(jumpRows, 2 * jumps);
        jumpLines = Arrays.copyOf(jumpLines, 2 * jumps);
      }
      jumpRows[jumps] = rows;
      jumpLines[jumps++] = line;
    }
    nextLine = line + 1;
    rows++;
  }

  int rows() {
    return rows;
  }

  public int of(int row) {
    int found = Arrays.binarySearch(jumpRows, 0, jumps, row);
    int jump = found < 0 ? -found - 2 : found;
    return jumpLines[jump] + row - jumpRows[jump];
  }
}
