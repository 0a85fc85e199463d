package org.setwise.options;

/**
 * An option with a value that is in its range; {@link Option#is} makes one.
 *
 * @param <T> the type of the value
 */
public record Setting<T>(Option<T> option, T value) {
  public Setting {
    value = option.check(value);
  }

  /** The value as users type it. */
  public String text() {
    return option.type().text(value);
  }
}
