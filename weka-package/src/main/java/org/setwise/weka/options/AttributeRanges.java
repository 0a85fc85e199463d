package org.setwise.weka.options;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.options.Message;
import org.setwise.options.Option;
import org.setwise.options.OptionException;
import weka.core.Attribute;
import weka.core.Instances;
import weka.core.Range;

/** Reads attributes in Weka's notation, "first-3,7". An item that is no such range is a name. */
public final class AttributeRanges {
  private AttributeRanges() {}

  /** The attributes that an option's value names, counted from 0 and in order. */
  public static IntStream indices(Option<?> option, String range, Instances header) {
    return Stream.of(range.split(",", -1))
        .flatMapToInt(item -> ofItem(option, item.strip(), header))
        .distinct()
        .sorted();
  }

  private static IntStream ofItem(Option<?> option, String item, Instances header) {
    try {
      Range range = new Range(item);
      range.setUpper(header.numAttributes() - 1);
      return IntStream.of(range.getSelection());
    } catch (IllegalArgumentException e) {
      Attribute named = header.attribute(item);
      if (named == null) {
        throw new OptionException(
            Message.of(
                "%s: '%s' is neither an attribute's name nor a range within 1-%s",
                option, item, header.numAttributes()));
      }
      return IntStream.of(named.index());
    }
  }
}
