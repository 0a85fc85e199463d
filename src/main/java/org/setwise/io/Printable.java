package org.setwise.io;

import java.util.HexFormat;

/** Users' text for a terminal, which would obey the control characters in it. */
public final class Printable {
  private Printable() {}

  /** The text on one line: breaks and tabs become spaces, and other controls are spelled out. */
  public static String line(String text) {
    return lines(text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' '));
  }

  /** The text with its line breaks and tabs, and other controls spelled out as Java does. */
  public static String lines(String text) {
    StringBuilder shown = new StringBuilder();
    int from = 0;
    for (int at = 0; at < text.length(); at++) {
      if (isObeyed(text.charAt(at))) {
        shown.append(text, from, at).append("\\u" + HexFormat.of().toHexDigits(text.charAt(at)));
        from = at + 1;
      }
    }
    return from == 0 ? text : shown + text.substring(from);
  }

  /** Controls, and the two overrides that turn the rest of a line around. */
  private static boolean isObeyed(char character) {
    return Character.isISOControl(character)
        ? character != '\n' && character != '\t'
        : character == 0x202D || character == 0x202E;
  }
}
