package org.setwise.options;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The values that a user gave to options, in any host. Immutable. */
public final class Settings {
  /** Every option at its default. */
  public static final Settings NONE = new Settings(Map.of(), option -> {});

  private final Map<Option<?>, Setting<?>> given;
  private final Consumer<Option<?>> onRead;

  private Settings(Map<Option<?>, Setting<?>> given, Consumer<Option<?>> onRead) {
    this.given = given;
    this.onRead = onRead;
  }

  public static Settings of(Setting<?>... settings) {
    Map<Option<?>, Setting<?>> given = new LinkedHashMap<>();
    List.of(settings).forEach(setting -> given.put(setting.option(), setting));
    return new Settings(given, NONE.onRead);
  }

  /**
   * The options that a reader asks for when nothing is set, in that order. Hosts offer these, so
   * there is no list of a task's options to keep up.
   */
  public static List<Option<?>> readBy(Consumer<Settings> reader) {
    Set<Option<?>> read = new LinkedHashSet<>();
    reader.accept(new Settings(Map.of(), read::add));
    return List.copyOf(read);
  }

  /** With this value for an option; null takes it back to its default. */
  public <T> Settings with(Option<T> option, @Nullable T value) {
    Map<Option<?>, Setting<?>> more = new LinkedHashMap<>(given);
    more.compute(option, (unused, old) -> value == null ? null : option.is(value));
    return new Settings(more, onRead);
  }

  /** With a value as the user typed it, which adds to the earlier ones of a repeatable option. */
  public Settings withTyped(Option<?> option, String text) {
    return adding(option.taking(text), text);
  }

  private <T> Settings adding(Option<T> option, String text) {
    T value = option.read(text);
    T earlier = given(option);
    BinaryOperator<T> merger = option.type().merger();
    return with(option, earlier == null || merger == null ? value : merger.apply(earlier, value));
  }

  /** The value of an option that has a default, as {@link #find} checks it. */
  public <T> T get(Option<T> option) {
    T value = find(option);
    return value == null ? Objects.requireNonNull(option.fallback(), option.name()) : value;
  }

  /**
   * The value that the user gave, or null.
   *
   * @throws OptionException if it is not the default, and the other settings leave it no effect
   */
  public <T> @Nullable T find(Option<T> option) {
    onRead.accept(option);
    T value = given(option);
    if (value != null && !value.equals(option.fallback()) && !applies(option)) {
      throw new OptionException(Message.of("%s needs %s", option, Message.either(option.needed())));
    }
    return value;
  }

  /** Whether the other settings give this option an effect. */
  public boolean applies(Option<?> option) {
    return option.needed().isEmpty()
        || option.needed().stream().anyMatch(one -> one.value().equals(get(one.option())));
  }

  /** The value that the user gave, whether or not it applies; or null. */
  @SuppressWarnings("unchecked") // Each setting is kept under its own option.
  public <T> @Nullable T given(Option<T> option) {
    Setting<T> setting = (Setting<T>) given.get(option);
    return setting == null ? null : setting.value();
  }
}
