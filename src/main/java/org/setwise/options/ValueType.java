package org.setwise.options;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;

/**
 * The type of an {@link Option}: how its values are typed and shown.
 *
 * @param <T> the type of the values
 * @param label what stands for a value in help, such as {@code N} or {@code COLUMN=X}
 * @param choices the words to choose among; none if there is no such list
 * @param reader throws an {@link OptionException} for text that is no such value
 * @param merger joins the values of an option that is typed several times; null if it may not be
 */
public record ValueType<T>(
    Class<?> javaType,
    String label,
    List<String> choices,
    Function<String, T> reader,
    Function<T, String> writer,
    @Nullable BinaryOperator<T> merger) {
  public static final ValueType<Boolean> FLAG = of(Boolean.class, "", Boolean::valueOf);
  public static final ValueType<Integer> INTEGER =
      of(Integer.class, "N", text -> whole(text, BigDecimal::intValueExact));
  public static final ValueType<Long> LONG =
      of(Long.class, "N", text -> whole(text, BigDecimal::longValueExact));
  public static final ValueType<Double> NUMBER =
      new ValueType<>(Double.class, "X", List.of(), ValueType::number, Numbers::full, null);
  public static final ValueType<Path> FILE = of(Path.class, "FILE", ValueType::file);
  public static final ValueType<String> NAME = of(String.class, "NAME", text -> text);
  public static final ValueType<String> COLUMN = of(String.class, "COLUMN", text -> text);
  public static final ValueType<List<String>> COLUMNS = list(COLUMN);

  /** Single values, which are shown as their {@code toString}. */
  public static <T> ValueType<T> of(Class<T> type, String label, Function<String, T> reader) {
    return new ValueType<>(type, label, List.of(), reader, String::valueOf, null);
  }

  /** One of an enum's constants, by its {@linkplain Choices word}. */
  public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
    return new ValueType<>(
        type, "WORD", Choices.words(type), word -> Choices.parse(type, word), Choices::word, null);
  }

  /** Values parted by commas. */
  public static <V> ValueType<List<V>> list(ValueType<V> item) {
    return new ValueType<>(
        List.class,
        item.label + ",...",
        item.choices,
        text -> Stream.of(text.split(",", -1)).map(String::strip).map(item.reader).toList(),
        items -> items.stream().map(item.writer).collect(Collectors.joining(",")),
        ValueType::joined);
  }

  /** Values that are typed one at a time, since each may hold commas. */
  public static <V> ValueType<List<V>> several(
      String label, Function<String, V> reader, Function<V, String> writer) {
    return new ValueType<>(
        List.class,
        label,
        List.of(),
        reader.andThen(List::of),
        items -> items.stream().map(writer).collect(Collectors.joining(";")),
        ValueType::joined);
  }

  /** A value for each of some names, typed one at a time as {@code NAME=VALUE}. */
  public static <V> ValueType<Map<String, V>> byName(String name, ValueType<V> value) {
    String label = name + "=" + value.label;
    BinaryOperator<V> merger = value.merger == null ? (first, later) -> later : value.merger;
    return new ValueType<>(
        Map.class,
        label,
        value.choices,
        text -> {
          // A list's items may hold the sign; a number or a choice cannot, but its name may.
          int sign = value.merger == null ? text.lastIndexOf('=') : text.indexOf('=');
          OptionException.check(sign > 0, "'" + text + "' is not of the form " + label);
          return Map.of(
              text.substring(0, sign).strip(), value.reader.apply(text.substring(sign + 1)));
        },
        all ->
            all.entrySet().stream()
                .map(each -> each.getKey() + "=" + value.text(each.getValue()))
                .collect(Collectors.joining(";")),
        (first, more) -> {
          Map<String, V> all = new LinkedHashMap<>(first);
          more.forEach((key, added) -> all.merge(key, added, merger));
          return all;
        });
  }

  /** The same type, with its text first rewritten. */
  public ValueType<T> after(Function<String, String> rewrite) {
    return new ValueType<>(javaType, label, choices, rewrite.andThen(reader), writer, merger);
  }

  /** A value as users type it. Values by name are parted by semicolons. */
  public String text(T value) {
    return writer.apply(value);
  }

  private static <V> List<V> joined(List<V> first, List<V> more) {
    return Stream.concat(first.stream(), more.stream()).toList();
  }

  private static <T> T whole(String text, Function<BigDecimal, T> exactly) {
    try {
      return exactly.apply(new BigDecimal(text.strip()));
    } catch (NumberFormatException | ArithmeticException e) {
      throw new OptionException(Message.of("'%s' is not a whole number, or is too large", text));
    }
  }

  private static double number(String text) {
    double number = Numbers.parse(text.strip(), '.');
    OptionException.check(!Double.isNaN(number), "'" + text + "' is not a number such as 0.9");
    return number;
  }

  private static Path file(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new OptionException(Message.of("'%s' is not the name of a file", text));
    }
  }
}
