package org.setwise.options;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The words that users type for an enum's constants: {@code POWER_MEAN} is "power-mean". */
public final class Choices {
  private Choices() {}

  public static String word(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> words(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Choices::word).toList();
  }

  /** The constant for a word in any letter case, or an {@link OptionException} that lists them. */
  public static <E extends Enum<?>> E parse(Class<E> type, String word) {
    for (E choice : type.getEnumConstants()) {
      if (word(choice).equalsIgnoreCase(word.strip().replace('_', '-'))) {
        return choice;
      }
    }
    throw new OptionException("'" + word + "' is not one of " + String.join(", ", words(type)));
  }
}
