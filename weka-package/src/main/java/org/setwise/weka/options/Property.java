package org.setwise.weka.options;

import java.io.File;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.setwise.analysis.ToleranceOptions;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.ToleranceSettings;

/**
 * An option as a bean property. Weka's property sheet chooses an editor by the property's type, and
 * cannot show null, so an option without a value is -1, an empty file name or empty text.
 */
public record Property(Option<?> option) {
  private static final int NO_NUMBER = -1;
  private static final String BY_NAME = " Type it as %s with semicolons between several.";
  private static final Pattern WORD_START = Pattern.compile("-(.)");

  /** The properties that are not named after their options. */
  private static final Map<Option<?>, String> NAMES =
      Map.of(
          WekaOptions.NUM_SLOTS, "numExecutionSlots",
          WekaOptions.ATTRIBUTES, "attributeIndices",
          WekaOptions.INVERT, "invertSelection",
          WekaOptions.ID, "idAttribute",
          ToleranceSettings.COMBINE, "combination",
          ToleranceOptions.FILE, "settingsFile");

  /** "maxRules" for the option "max-rules". */
  public String name() {
    return NAMES.getOrDefault(
        option,
        WORD_START.matcher(option.name()).replaceAll(at -> at.group(1).toUpperCase(Locale.ROOT)));
  }

  /** A primitive, an enum or a file where Weka has an editor for the values; otherwise text. */
  public Class<?> type() {
    Class<?> type = option.type().javaType();
    if (type == Path.class) {
      return File.class;
    }
    boolean isNumber = Number.class.isAssignableFrom(type);
    boolean fits =
        option.fallback() == null
            ? isNumber && refuses(String.valueOf(NO_NUMBER))
            : isNumber || type.isEnum() || type == Boolean.class;
    return fits ? MethodType.methodType(type).unwrap().returnType() : String.class;
  }

  /** Whether the option is typed without a value. */
  public boolean isFlag() {
    return Boolean.FALSE.equals(option.fallback());
  }

  /** "-max-rules N". */
  public String synopsis() {
    return "-" + option.name() + (isFlag() ? "" : " " + option.type().label());
  }

  /** Whether its values hold lists of columns, which in Weka are ranges of attributes. */
  boolean listsColumns() {
    return option.type().label().endsWith(ValueType.COLUMNS.label());
  }

  /** Whether its text may hold several values, parted by semicolons. */
  boolean takesSeveral() {
    return option.type().merger() != null;
  }

  /** What help must add on how a value is typed in Weka. */
  String hint() {
    return (option.type().javaType() == Map.class ? BY_NAME.formatted(option.type().label()) : "")
        + (listsColumns() ? " Columns are a range such as 2-5,last, or attributes' names." : "")
        + (isOptionalNumber() ? " " + NO_NUMBER + " leaves it unset." : "");
  }

  /** The property's value for an option's text, or for none. */
  Object value(@Nullable String text) {
    if (type() == String.class || type() == File.class) {
      String shown = text == null ? usual() : text;
      return type() == File.class ? new File(shown) : shown;
    }
    String none = isOptionalNumber() ? String.valueOf(NO_NUMBER) : usual();
    return option.read(text == null ? none : text);
  }

  /** The option's text for a value of the property; empty if it stands for no value. */
  String text(Object value) {
    // Weka's file chooser stands on a folder when no file is chosen.
    boolean isNone =
        value instanceof File file
            ? file.isDirectory()
            : value instanceof Number number && isNone(number.doubleValue());
    if (isNone) {
      return "";
    }
    return value instanceof String || value instanceof File
        ? value.toString()
        : written(option, value);
  }

  /** The default as text; empty if there is none. */
  String usual() {
    Object fallback = option.fallback();
    return fallback == null ? "" : written(option, fallback);
  }

  private boolean isOptionalNumber() {
    return option.fallback() == null && type().isPrimitive();
  }

  private boolean isNone(double number) {
    return option.equals(ToleranceSettings.THRESHOLD)
        ? number < 0
        : number == NO_NUMBER && isOptionalNumber();
  }

  private boolean refuses(String text) {
    try {
      Settings.NONE.withTyped(option, text);
      return false;
    } catch (OptionException e) {
      return true;
    }
  }

  @SuppressWarnings("unchecked") // The value is the option's own.
  private static <T> String written(Option<T> option, Object value) {
    return option.type().text((T) value);
  }
}
