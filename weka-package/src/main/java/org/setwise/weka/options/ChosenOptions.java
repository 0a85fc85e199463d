package org.setwise.weka.options;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream.GetField;
import java.io.ObjectStreamField;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.OptionNames;
import org.setwise.options.Settings;
import org.setwise.run.InputException;
import weka.core.Instances;
import weka.core.Utils;

/**
 * The options that a user chose for one {@link Scheme}: Weka's command line and bean properties on
 * one side, and the engine's {@link Settings} on the other. Immutable.
 *
 * <p>It keeps each value as text, because Weka's property sheet sets a property at every key, and
 * half a value must not be refused.
 */
public final class ChosenOptions implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final String SEPARATOR = ";";

  private final transient Scheme scheme;
  private final transient Map<Option<?>, String> texts;

  /** What is serialised in its place: texts by option name. Its components must never change. */
  private record Saved(String scheme, Map<String, String> texts) implements Serializable {
    private Object readResolve() throws InvalidObjectException {
      ChosenOptions chosen = none(scheme);
      Map<String, String> unknown = new HashMap<>(texts);
      for (Option<?> option : chosen.scheme.options()) {
        chosen = chosen.withText(option, texts.getOrDefault(option.name(), ""));
        unknown.remove(option.name());
      }
      if (!unknown.isEmpty()) {
        throw new InvalidObjectException(
            "this model needs a later release of Setwise, for the options " + unknown.keySet());
      }
      return chosen;
    }
  }

  private ChosenOptions(Scheme scheme, Map<Option<?>, String> texts) {
    this.scheme = scheme;
    this.texts = texts;
  }

  /** Every option at its default, for the scheme of this class. */
  public static ChosenOptions none(String className) {
    return new ChosenOptions(Scheme.named(className), Map.of());
  }

  /** The scheme's part of {@code listOptions}, before what its superclass lists. */
  public Enumeration<weka.core.Option> list(Enumeration<weka.core.Option> inherited) {
    List<weka.core.Option> all = new ArrayList<>();
    for (Option<?> option : scheme.options()) {
      Property property = new Property(option);
      all.add(
          new weka.core.Option(
              "\t" + scheme.help(option),
              option.name(),
              property.isFlag() ? 0 : 1,
              property.synopsis()));
    }
    all.addAll(Collections.list(inherited));
    return Collections.enumeration(all);
  }

  /** The scheme's part of {@code getOptions}, before the words of its superclass. */
  public String[] words(String... inherited) {
    List<String> words = new ArrayList<>();
    spelledOut()
        .forEach(
            (option, text) -> {
              if (!new Property(option).isFlag()) {
                words.addAll(List.of("-" + option.name(), text));
              } else if (Boolean.parseBoolean(text)) {
                words.add("-" + option.name());
              }
            });
    words.addAll(List.of(inherited));
    return words.toArray(String[]::new);
  }

  /**
   * With the defaults too, so that what is stored keeps its meaning if a default changes; except
   * where a default, read back, would win over a settings file.
   */
  private Map<Option<?>, String> spelledOut() {
    boolean hasFile = scheme.options().contains(ToleranceOptions.FILE);
    Map<Option<?>, String> all = new LinkedHashMap<>();
    for (Option<?> option : scheme.options()) {
      all.put(option, texts.getOrDefault(option, hasFile ? "" : new Property(option).usual()));
    }
    all.values().removeIf(String::isEmpty);
    return all;
  }

  /**
   * The scheme's part of {@code setOptions}: takes its options out of the words, and gives the
   * others their defaults.
   *
   * @throws OptionException naming the option whose value is wrong
   */
  public ChosenOptions read(String[] words) throws Exception {
    ChosenOptions read = new ChosenOptions(scheme, Map.of());
    for (Option<?> option : scheme.options()) {
      for (String name : option.names()) {
        while (Utils.getOptionPos(name, words) >= 0) {
          boolean isFlag = new Property(option).isFlag();
          String text =
              isFlag ? String.valueOf(Utils.getFlag(name, words)) : Utils.getOption(name, words);
          read = read.adding(option.taking(text), text);
        }
      }
    }
    return read;
  }

  private ChosenOptions adding(Option<?> option, String text) {
    Property property = new Property(option);
    String earlier = texts.get(option);
    if (earlier != null && !property.takesSeveral()) {
      throw new OptionException(scheme.word(option, null) + " is given twice");
    }
    String all = earlier == null ? text : earlier + SEPARATOR + text;
    if (all.isEmpty()) {
      return this;
    }
    Object value = worded(() -> property.value(all));
    return withText(option, property.text(value)).checked(option);
  }

  /** The value of the bean property of this name. */
  public Object get(String name) {
    Property property = property(name);
    return property.value(texts.get(property.option()));
  }

  /**
   * With a value for a bean property. A wrong number is refused at once, unless it is the 0 that is
   * typed on the way to 0.5; that, and text, is checked when the scheme is used.
   */
  public ChosenOptions with(String name, Object value) {
    Property property = property(name);
    ChosenOptions changed = withText(property.option(), property.text(value));
    boolean isWhole = value instanceof Number number && number.doubleValue() != 0;
    return isWhole ? changed.checked(property.option()) : changed;
  }

  /**
   * With what a scheme of stored format 1 kept in fields, which are named as the properties. A
   * field at its default chooses nothing.
   */
  public ChosenOptions withFields(GetField fields) throws IOException, ClassNotFoundException {
    ChosenOptions all = this;
    for (Option<?> option : scheme.options()) {
      Property property = new Property(option);
      ObjectStreamField field = fields.getObjectStreamClass().getField(property.name());
      if (field != null) {
        Object value =
            switch (field.getTypeCode()) {
              case 'Z' -> fields.get(field.getName(), false);
              case 'I' -> fields.get(field.getName(), 0);
              case 'D' -> fields.get(field.getName(), 0.0);
              default -> fields.get(field.getName(), null);
            };
        all = all.withText(option, value.equals(property.value(null)) ? "" : property.text(value));
      }
    }
    return all;
  }

  /** Without the options that are at their defaults. */
  public ChosenOptions withoutDefaults() {
    Settings settings = settings();
    Map<Option<?>, String> rest = new HashMap<>(texts);
    rest.keySet().removeIf(option -> Objects.equals(settings.given(option), option.fallback()));
    return new ChosenOptions(scheme, rest);
  }

  private ChosenOptions withText(Option<?> option, String text) {
    Map<Option<?>, String> more = new HashMap<>(texts);
    more.compute(option, (unused, old) -> text.isEmpty() ? null : text);
    return new ChosenOptions(scheme, more);
  }

  private ChosenOptions checked(Option<?> option) {
    worded(() -> typed(Settings.NONE, option));
    return this;
  }

  private Property property(String name) {
    return scheme.options().stream()
        .map(Property::new)
        .filter(property -> property.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The options for the engine, with attributes as they were typed. */
  public Settings settings() {
    Settings settings = Settings.NONE;
    for (Option<?> option : scheme.options()) {
      Settings earlier = settings;
      settings = worded(() -> typed(earlier, option));
    }
    return settings;
  }

  /** The options for the engine, with each range as the names of its attributes but the class. */
  public Settings settingsFor(Instances header) {
    return settings(header, index -> index != header.classIndex());
  }

  /** The options for the engine, with each range as the names of its attributes that are kept. */
  public Settings settings(Instances header, IntPredicate kept) {
    Settings settings = settings();
    for (Option<?> option : scheme.options()) {
      if (new Property(option).listsColumns()) {
        UnaryOperator<Object> names =
            items ->
                ((List<?>) items)
                    .stream()
                        .flatMapToInt(
                            item -> AttributeRanges.indices(option, (String) item, header))
                        .distinct()
                        .sorted()
                        .filter(kept)
                        .mapToObj(index -> header.attribute(index).name())
                        .toList();
        settings = withLists(settings, option, names);
      }
    }
    return settings;
  }

  @SuppressWarnings("unchecked") // A list of columns, or such lists by name, stays what it was.
  private static <T> Settings withLists(
      Settings settings, Option<T> option, UnaryOperator<Object> change) {
    T given = settings.given(option);
    if (given instanceof Map<?, ?> lists) {
      Map<Object, Object> changed = new LinkedHashMap<>(lists);
      changed.replaceAll((name, list) -> change.apply(list));
      return settings.with(option, (T) changed);
    }
    return given == null ? settings : settings.with(option, (T) change.apply(given));
  }

  private Settings typed(Settings earlier, Option<?> option) {
    String text = texts.getOrDefault(option, "");
    Settings settings = earlier;
    for (String item :
        new Property(option).takesSeveral() ? text.split(SEPARATOR, -1) : new String[] {text}) {
      settings = item.isBlank() ? settings : settings.withTyped(option, item);
    }
    return settings;
  }

  /** How the scheme's errors and notes name options. */
  public OptionNames optionNames() {
    return scheme::word;
  }

  /** Takes a step, and words any input error from it for Weka's users. */
  public <T> T worded(Supplier<T> step) {
    try {
      return step.get();
    } catch (InputException e) {
      if (e.message().options().isEmpty()) {
        throw e;
      }
      String text = e.message().text(optionNames());
      throw e instanceof OptionException ? new OptionException(text) : new InputException(text, e);
    }
  }

  /** The same for a step without a result. */
  public void run(Runnable step) {
    worded(
        () -> {
          step.run();
          return this;
        });
  }

  private Object writeReplace() {
    Map<String, String> byName = new LinkedHashMap<>();
    spelledOut().forEach((option, text) -> byName.put(option.name(), text));
    return new Saved(scheme.className(), byName);
  }
}
