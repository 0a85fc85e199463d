package org.setwise.internal;

/** Keeps users' text as text in HTML and SVG. */
public final class Markup {
  private Markup() {}

  /** Safe between tags and inside a quoted attribute. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      switch (next) {
        case '&' -> escaped.append("&amp;");
        case '<' -> escaped.append("&lt;");
        case '>' -> escaped.append("&gt;");
        case '"' -> escaped.append("&quot;");
        case '\'' -> escaped.append("&#39;");
        default -> escaped.append(Character.isISOControl(next) ? ' ' : next);
      }
    }
    return escaped.toString();
  }
}
