package org.setwise.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.setwise.run.InputException;

/** Finds the name that a user typed among those that exist, and words the error when it is not. */
public final class Names {
  private static final int LISTED = 5;
  private static final int COMPARED_LENGTH = 64;

  private Names() {}

  /** The position of the name as typed, else of the only one that differs in case alone, or -1. */
  public static int indexOf(List<String> names, String typed) {
    int exact = names.indexOf(typed);
    if (exact >= 0) {
      return exact;
    }
    int[] alike = IntArrays.where(names.size(), at -> names.get(at).equalsIgnoreCase(typed));
    return alike.length == 1 ? alike[0] : -1;
  }

  /**
   * As {@link #indexOf}, with an {@link InputException} that offers the nearest name.
   *
   * @param kind what the names are of, such as "column"
   */
  public static int require(List<String> names, String typed, String kind) {
    int index = indexOf(names, typed);
    if (index < 0) {
      String hint = nearest(names, typed).map(name -> "; the nearest is '" + name + "'").orElse("");
      throw new InputException("there is no " + kind + " '" + typed + "'" + hint);
    }
    return index;
  }

  /** The first name with the fewest edits from the typed one, letter case aside. */
  public static Optional<String> nearest(Collection<String> names, String typed) {
    String wanted = compared(typed);
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    return names.stream().min(Comparator.comparing(name -> edits.apply(compared(name), wanted)));
  }

  /** The first name that occurs a second time. */
  public static Optional<String> repeated(List<String> names) {
    Set<String> seen = new HashSet<>();
    return names.stream().filter(name -> !seen.add(name)).findFirst();
  }

  /** A few of the names for a message: {@code 'a', 'b', 'c', 'd', 'e' and 12 more}. */
  public static String some(Collection<String> names) {
    String first =
        names.stream()
            .limit(LISTED)
            .map(name -> "'" + name + "'")
            .collect(Collectors.joining(", "));
    return names.size() > LISTED ? first + " and " + (names.size() - LISTED) + " more" : first;
  }

  private static String compared(String name) {
    return name.substring(0, Math.min(name.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
  }
}
