package org.setwise.io.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.IOUtils;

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
    String start = peek(text, CHARACTERS);
    List<String> lines =
        start
            .lines()
            .filter(line -> !line.isBlank() && !isComment(line))
            .limit(LINES + 1)
            .map(line -> line.substring(0, Math.min(line.length(), LINE_LENGTH)))
            .toList();
    boolean dropsLast = lines.size() > LINES || (start.length() == CHARACTERS && lines.size() > 1);
    return new TextSample(dropsLast ? lines.subList(0, lines.size() - 1) : lines);
  }

  /** The next characters, or all that are left, which stay to be read. */
  public static String peek(BufferedReader text, int characters) throws IOException {
    char[] start = new char[characters];
    text.mark(characters + 1);
    int length = IOUtils.read(text, start);
    text.reset();
    return new String(start, 0, length);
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
