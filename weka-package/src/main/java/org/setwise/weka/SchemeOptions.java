package org.setwise.weka;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.setwise.internal.Numbers;
import org.setwise.options.Choices;
import org.setwise.options.OptionException;
import weka.core.OptionHandler;
import weka.core.OptionMetadata;
import weka.core.Utils;

/**
 * Reads the values of a scheme's {@link OptionMetadata} options, and refuses a wrong one. Weka's
 * own reading passes over a misspelt word, a malformed number and a setter's refusal alike, and the
 * scheme then runs with its default.
 */
public final class SchemeOptions {
  private SchemeOptions() {}

  /**
   * Sets each option that has a value, and blanks it in the array. Flags are left for Weka to read.
   *
   * @throws OptionException naming the option whose value is wrong
   */
  public static void takeValues(OptionHandler scheme, String[] options) throws Exception {
    for (Method setter : setters(scheme)) {
      String name = setter.getAnnotation(OptionMetadata.class).commandLineParamName();
      String text = Utils.getOption(name, options);
      try {
        if (!text.isEmpty()) {
          set(scheme, setter, value(setter.getParameterTypes()[0], text));
        }
      } catch (OptionException e) {
        throw new OptionException("-" + name + ": " + e.getMessage());
      }
    }
  }

  /** A number with a decimal point, whatever the locale. */
  static double number(String text) {
    double number = Numbers.parse(text, '.');
    OptionException.check(!Double.isNaN(number), "'" + text + "' is not a number");
    return number;
  }

  private static List<Method> setters(OptionHandler scheme) {
    return Arrays.stream(scheme.getClass().getMethods())
        .filter(method -> method.isAnnotationPresent(OptionMetadata.class))
        .filter(method -> method.getParameterCount() == 1)
        .filter(method -> !method.getAnnotation(OptionMetadata.class).commandLineParamIsFlag())
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }

  private static Object value(Class<?> type, String text) {
    if (type.isEnum()) {
      return Choices.parse(type.asSubclass(Enum.class), text);
    }
    if (type == double.class) {
      return number(text);
    }
    if (type == int.class) {
      double number = number(text);
      OptionException.check(
          number == (int) number, "'" + text + "' is not a whole number, or is too large");
      return (int) number;
    }
    return type == File.class ? new File(text) : text;
  }

  private static void set(OptionHandler scheme, Method setter, Object value)
      throws ReflectiveOperationException {
    try {
      setter.invoke(scheme, value);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof OptionException refusal) {
        throw refusal;
      }
      throw e;
    }
  }
}
