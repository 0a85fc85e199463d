package org.setwise.io;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Users' text for a terminal, which would obey the control characters in it. */
public final class Printable {
  /** Controls but line feed and tab, and the two overrides that turn the rest of a line around. */
  private static final Pattern CONTROL =
      Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x7F-\\x9F\\x{202D}\\x{202E}]");

  private Printable() {}

  /** The text on one line: breaks and tabs become spaces, and other controls are spelled out. */
  public static String line(String text) {
    return lines(text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' '));
  }

  /** The text with its line breaks and tabs, and other controls spelled out as Java does. */
  public static String lines(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
