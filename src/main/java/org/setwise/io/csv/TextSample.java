package org.setwise.io.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The first lines of a text, from which its format is told.
 *
 * @param lines the lines that are neither blank nor comments; a very long one is cut short
 */
public record TextSample(List<String> lines) {
  private static final int CHARACTERS = 1 << 18;

  /** One cluster may have more items than the CSV parser takes cells. */
  private static final int LINE_LENGTH = 30_000;

  /** The most lines in a sample. */
  public static final int LINES = 200;

  /** Looks at the start of the text, and puts it back. */
  public static TextSample of(BufferedReader text) throws IOException {
    StringBuilder start = new StringBuilder();
    char[] buffer = new char[1 << 12];
    text.mark(CHARACTERS + buffer.length);
    int read = 0;
    while (read >= 0 && start.length() < CHARACTERS) {
      start.append(buffer, 0, read);
      read = text.read(buffer);
    }
    text.reset();
    List<String> lines = new ArrayList<>();
    for (String line : (Iterable<String>) start.toString().lines()::iterator) {
      if (!line.isBlank() && !isComment(line) && lines.size() <= LINES) {
        lines.add(line.substring(0, Math.min(line.length(), LINE_LENGTH)));
      }
    }
    if (lines.size() > LINES || (read >= 0 && lines.size() > 1)) {
      lines.remove(lines.size() - 1);
    }
    return new TextSample(lines);
  }

  /** A # starts a comment only before a space, another # or nothing: "#1" and "#java" are data. */
  public static boolean isComment(String line) {
    return line.startsWith("#") && (line.length() == 1 || " \t#".indexOf(line.charAt(1)) >= 0);
  }

  public boolean isNexus() {
    return startsWith("#nexus") || startsWith("begin ");
  }

  public boolean startsWith(String start) {
    return !lines.isEmpty()
        && lines.get(0).stripLeading().regionMatches(true, 0, start, 0, start.length());
  }
}
