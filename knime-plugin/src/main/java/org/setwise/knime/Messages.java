package org.setwise.knime;

import java.util.Map;
import java.util.regex.Pattern;
import org.setwise.run.InputException;

/** The engine's errors and notes in the words of KNIME's dialogs. */
final class Messages {
  /** Where the engine's advice names a command-line option, the setting that stands for it. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "--class", "'Class column'",
          "--cover-measures", "'Always give Omega and overlapping NMI'",
          "--ignore", "the column filter",
          "--items all", "'Leaves: All'",
          "--items common", "'Leaves: Common'",
          "--keep", "'" + Features.KEEP + "'",
          "--max-classes", "'Most classes'",
          "--reference", "'Reference'");

  /** Advice that another node stands for. */
  private static final Pattern NOMINAL = Pattern.compile(", or add --nominal .*");

  private Messages() {}

  static String of(InputException error) {
    return of(String.valueOf(error.getMessage()));
  }

  static String of(String message) {
    String text = NOMINAL.matcher(message).replaceAll(", or convert its numbers to strings");
    for (Map.Entry<String, String> option : SETTINGS.entrySet()) {
      text = text.replace(option.getKey(), option.getValue());
    }
    return text;
  }
}
