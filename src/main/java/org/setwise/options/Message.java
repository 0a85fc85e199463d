package org.setwise.options;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * An error or a note that names options as data, so that each host can word them. As text, it has
 * {@link OptionNames#JAVA}; to add to it, nest it in another message.
 *
 * @param format has {@code %s} for each argument, and never holds a user's text
 * @param arguments any {@link Option}, {@link Setting} or message among them is worded by the host
 */
public record Message(String format, List<Object> arguments) implements CharSequence {
  public static Message of(String format, Object... arguments) {
    return new Message(format, List.of(arguments));
  }

  /** "A or B". */
  static Message either(List<?> choices) {
    return of(String.join(" or ", Collections.nCopies(choices.size(), "%s")), choices.toArray());
  }

  /** The options that it names, in order. */
  public List<Option<?>> options() {
    return arguments.stream().flatMap(Message::optionsIn).distinct().toList();
  }

  public String text(OptionNames names) {
    return format.formatted(arguments.stream().map(each -> text(each, names)).toArray());
  }

  private static Stream<Option<?>> optionsIn(Object argument) {
    if (argument instanceof Message message) {
      return message.options().stream();
    }
    Object named = argument instanceof Setting<?> setting ? setting.option() : argument;
    return named instanceof Option<?> option ? Stream.of(option) : Stream.empty();
  }

  private static String text(Object argument, OptionNames names) {
    if (argument instanceof Message message) {
      return message.text(names);
    }
    if (argument instanceof Setting<?> setting) {
      return names.of(setting.option(), setting.text());
    }
    return argument instanceof Option<?> option ? names.of(option, null) : argument.toString();
  }

  @Override
  public String toString() {
    return text(OptionNames.JAVA);
  }

  @Override
  public int length() {
    return toString().length();
  }

  @Override
  public char charAt(int index) {
    return toString().charAt(index);
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return toString().subSequence(start, end);
  }
}
