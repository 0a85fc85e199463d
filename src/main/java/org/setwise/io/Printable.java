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
    int first = 0;
    while (first < text.length() && !isObeyed(text.charAt(first))) {
      first++;
    }
    if (first == text.length()) {
      return text;
    }
    StringBuilder shown = new StringBuilder(text.substring(0, first));
    for (int at = first; at < text.length(); at++) {
      char next = text.charAt(at);
      shown.append(isObeyed(next) ? "\\u" + HexFormat.of().toHexDigits(next) : next);
    }
    return shown.toString();
  }

  /** Controls, and the two overrides that turn the rest of a line around. */
  private static boolean isObeyed(char character) {
    return Character.isISOControl(character)
        ? character != '\n' && character != '\t'
        : character == 0x202D || character == 0x202E;
  }
}
