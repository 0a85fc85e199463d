package org.setwise.internal;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the texts of recent numbers. Finding a number's digits costs more than the distance
 * that gave it, and ratios of small counts come again and again.
 */
public final class NumberTextCache {
  private static final int BITS = 14;

  private final DoubleFunction<String> spelling;
  private final double[] numbers = new double[1 << BITS];
  private final @Nullable String[] texts = new String[numbers.length];

  public NumberTextCache(DoubleFunction<String> spelling) {
    this.spelling = spelling;
  }

  public String of(double number) {
    int slot = (Double.hashCode(number) * 0x9E3779B9) >>> (Integer.SIZE - BITS);
    String text = texts[slot];
    if (text == null || numbers[slot] != number) {
      text = spelling.apply(number);
      numbers[slot] = number;
      texts[slot] = text;
    }
    return text;
  }
}
