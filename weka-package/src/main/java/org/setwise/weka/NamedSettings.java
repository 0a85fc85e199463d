package org.setwise.weka;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.setwise.options.OptionException;
import weka.core.Instances;
import weka.core.Range;

/** Reads options of the form {@code name=setting;name=setting}. */
public final class NamedSettings {
  private NamedSettings() {}

  /** For {@code obligatory=1-4;optional=5-8}: the names of the attributes in each range. */
  public static Map<String, List<String>> attributes(
      String option, Instances header, IntPredicate kept) {
    return parse(
        option,
        range ->
            Arrays.stream(indices(range, header))
                .filter(kept)
                .mapToObj(index -> header.attribute(index).name())
                .toList());
  }

  /** For {@code obligatory=2;optional=0.5}. */
  public static Map<String, Double> numbers(String option) {
    return parse(option, SchemeOptions::number);
  }

  /** The attributes, counted from 0, of a range in Weka's notation such as "first-3,7". */
  public static int[] indices(String range, Instances header) {
    try {
      Range parsed = new Range(range);
      parsed.setUpper(header.numAttributes() - 1);
      // Range.getSelection fails on ranges that overlap.
      return IntStream.range(0, header.numAttributes()).filter(parsed::isInRange).toArray();
    } catch (IllegalArgumentException e) {
      throw new OptionException("'" + range + "' is not a range of attributes: " + e.getMessage());
    }
  }

  private static <T> Map<String, T> parse(String option, Function<String, T> reader) {
    Map<String, T> settings = new LinkedHashMap<>();
    for (String item : option.split(";", -1)) {
      if (!item.isBlank()) {
        int mark = item.lastIndexOf('=');
        OptionException.check(mark > 0, "'" + item + "' is not of the form name=setting");
        String name = item.substring(0, mark).strip();
        OptionException.check(!settings.containsKey(name), "'" + name + "' is given twice");
        settings.put(name, reader.apply(item.substring(mark + 1).strip()));
      }
    }
    return settings;
  }
}
