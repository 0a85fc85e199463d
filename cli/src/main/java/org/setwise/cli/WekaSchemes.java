package org.setwise.cli;

import java.util.Arrays;
import java.util.Locale;
import org.setwise.options.OptionException;
import weka.core.Utils;
import weka.core.WekaPackageManager;

/** Makes the Weka schemes that users name on the command line. */
public final class WekaSchemes {
  private WekaSchemes() {}

  /**
   * A scheme from its name, short or full, and its options: "J48 -C 0.1". The user's installed Weka
   * packages are searched too.
   */
  public static <T> T create(Class<T> type, String specification) {
    try {
      String[] words = Utils.splitOptions(specification);
      OptionException.check(words.length > 0, "no scheme is named");
      WekaPackageManager.loadPackages(false, true, false);
      // The dot makes "SMO" match a whole class name, not the end of a longer one.
      String name = words[0].contains(".") ? words[0] : "." + words[0];
      return type.cast(Utils.forName(type, name, Arrays.copyOfRange(words, 1, words.length)));
    } catch (Exception e) {
      // Of a class that it cannot find, Weka gives the name alone.
      String message = String.valueOf(e.getMessage());
      boolean unknown = message.matches("[\\w./$]+");
      String kind = type.getSimpleName().toLowerCase(Locale.ROOT);
      throw new OptionException(
          "cannot use '%s': %s"
              .formatted(
                  specification, unknown ? "Weka has no " + kind + " of that name" : message));
    }
  }
}
