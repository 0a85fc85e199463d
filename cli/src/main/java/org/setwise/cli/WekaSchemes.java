package org.setwise.cli;

import java.util.Arrays;
import java.util.Locale;
import org.setwise.run.OptionException;
import weka.Run;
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
      OptionException.check(
          words[0].contains(".") || !Run.findSchemeMatch(type, name, false, true).isEmpty(),
          "Weka has no " + type.getSimpleName().toLowerCase(Locale.ROOT) + " of that name");
      return type.cast(Utils.forName(type, name, Arrays.copyOfRange(words, 1, words.length)));
    } catch (Exception e) {
      throw new OptionException("cannot use '" + specification + "': " + e.getMessage());
    }
  }
}
