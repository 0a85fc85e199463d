package org.setwise.options;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;

/**
 * One option, declared once for Java, the command line, Weka and KNIME: its name, meaning, type,
 * default, check, and when it applies. It is a constant beside the task that it steers, and that
 * task offers it in every host by reading it from its {@link Settings}.
 *
 * @param <T> the type of its values
 */
public final class Option<T> {
  private final List<String> names = new ArrayList<>();
  private final ValueType<T> type;
  private final String title;
  private String meaning = "";
  private @Nullable T fallback;
  private Predicate<T> isValid = value -> true;
  private String range = "";
  private List<Setting<?>> needed = List.of();
  private @Nullable Option<?> byColumn;

  private Option(String name, ValueType<T> type, String title) {
    names.add(name);
    this.type = type;
    this.title = title;
  }

  /**
   * Starts a declaration.
   *
   * @param name what users type, without dashes before it: "max-rules"
   * @param title what a dialog calls it: "Most rules"
   */
  public static <T> Builder<T> of(String name, ValueType<T> type, String title) {
    return new Builder<>(new Option<>(name, type, title));
  }

  /** An option that is off unless it is named. */
  public static Option<Boolean> flag(String name, String title, String meaning) {
    return of(name, ValueType.FLAG, title).means(meaning).byDefault(false);
  }

  /**
   * A declaration, which ends with {@link #byDefault} or {@link #optional}.
   *
   * @param <T> the type of the option's values
   */
  public static final class Builder<T> {
    private final Option<T> option;

    private Builder(Option<T> option) {
      this.option = option;
    }

    /** Whole sentences, which name no host and no other option. */
    public Builder<T> means(String sentences) {
      option.meaning = sentences;
      return this;
    }

    /** Another name that every host accepts. */
    public Builder<T> or(String name) {
      option.names.add(name);
      return this;
    }

    /** The values that are allowed, and the words for them that follow "must be". */
    public Builder<T> mustBe(String range, Predicate<T> isValid) {
      option.range = range;
      option.isValid = isValid;
      return this;
    }

    /** For a number. */
    public Builder<T> atLeast(int least) {
      return mustBe(least + " or more", value -> isWithin(value, least, Double.POSITIVE_INFINITY));
    }

    /** For a number; both ends are allowed. */
    public Builder<T> between(int least, int most) {
      return mustBe(
          "from " + least + " to " + Numbers.grouped(most), value -> isWithin(value, least, most));
    }

    /** It applies only where one of these values of another option is chosen. */
    public Builder<T> needs(Setting<?>... oneOf) {
      option.needed = List.of(oneOf);
      return this;
    }

    /** A value that is typed as {@code COLUMN=X} goes to this other option. */
    public Builder<T> orByColumn(Option<?> other) {
      option.byColumn = other;
      return this;
    }

    public Option<T> byDefault(T value) {
      option.fallback = value;
      return option;
    }

    /** It has no value unless the user gives one; its meaning says what happens then. */
    public Option<T> optional() {
      return option;
    }

    private static boolean isWithin(Object value, double least, double most) {
      double number = ((Number) value).doubleValue();
      return number >= least && number <= most;
    }
  }

  /** This option with a value. */
  public Setting<T> is(T value) {
    return new Setting<>(this, value);
  }

  /** The value that a text stands for, whether or not it is in range. */
  public T read(String text) {
    try {
      return type.reader().apply(text);
    } catch (OptionException e) {
      throw new OptionException(Message.of("%s: %s", this, e.message()));
    }
  }

  /** Returns a value, or throws an {@link OptionException} if it is out of range. */
  public T check(T value) {
    if (!isValid.test(value)) {
      throw new OptionException(Message.of("%s must be %s, not %s", this, range, type.text(value)));
    }
    return value;
  }

  /** Also throws if the value is not the default, and the other setting leaves it no effect. */
  public T check(T value, Setting<?> other) {
    return Settings.of(is(value), other).get(this);
  }

  public String name() {
    return names.get(0);
  }

  /** The name, then any others. */
  public List<String> names() {
    return List.copyOf(names);
  }

  public String title() {
    return title;
  }

  public ValueType<T> type() {
    return type;
  }

  /** The default, or null for an option without one. */
  public @Nullable T fallback() {
    return fallback;
  }

  /** The settings of which one must hold for this option to apply; none if it always does. */
  public List<Setting<?>> needed() {
    return needed;
  }

  /** Whether it may be typed several times, each adding to the others. */
  public boolean isRepeatable() {
    return type.merger() != null || byColumn != null;
  }

  /** Its meaning, choices or range, condition and default, for a host's help. */
  public Message help() {
    return help(needed.stream().<Option<?>>map(Setting::option).toList());
  }

  /** The same in a host that offers only these options, and meets any other condition itself. */
  public Message help(List<Option<?>> offered) {
    List<Setting<?>> open = needed.stream().filter(one -> offered.contains(one.option())).toList();
    String values = type.choices().isEmpty() ? range : String.join(", ", type.choices());
    String usual = fallback == null || fallback.equals(false) ? "" : type.text(fallback);
    return Message.of(
        "%s%s%s%s",
        meaning,
        values.isEmpty() ? "" : " Values: " + values + ".",
        open.isEmpty() ? "" : Message.of(" Only with %s.", Message.either(open)),
        usual.isEmpty() ? "" : " Default: " + usual + ".");
  }

  /** The option that a typed value is for. */
  public Option<?> taking(String text) {
    return byColumn != null && text.contains("=") ? byColumn : this;
  }

  @Override
  public String toString() {
    return name();
  }
}
