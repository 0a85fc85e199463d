package org.setwise.internal;

import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Keeps users' text as text in HTML and SVG. */
public final class Markup {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private Markup() {}

  /** Safe between tags and inside a quoted attribute. Control characters become spaces. */
  public static String escape(String text) {
    return StringEscapeUtils.escapeXml10(CONTROL.matcher(text).replaceAll(" "));
  }
}
