package org.setwise.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.regex.Pattern;

/** An output as the manual shows it. {@code [...]} stands for whole lines, or a part of one. */
record ShownOutput(String text) {
  private static final String CUT = "[...]";

  boolean fits(String printed) {
    String pattern = text.lines().map(ShownOutput::pattern).collect(joining());
    return printed.lines().map(line -> line + "\n").collect(joining()).matches(pattern);
  }

  private static String pattern(String line) {
    if (line.equals(CUT)) {
      return "(?s:.*\n)";
    }
    return Arrays.stream(line.split(Pattern.quote(CUT), -1))
        .map(Pattern::quote)
        .collect(joining(".*", "", "\n"));
  }
}
