package org.setwise.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.jr.stree.JacksonJrsTreeCodec;
import com.fasterxml.jackson.jr.stree.JrsNumber;
import com.fasterxml.jackson.jr.stree.JrsString;
import com.fasterxml.jackson.jr.stree.JrsValue;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Choices;
import org.setwise.run.InputException;

/**
 * Writes JSON, and reads values of the expected types from Jackson's tree. An error names the keys
 * and list items that lead to the wrong value. The tree is Jackson jr's, which starts much faster
 * than databind's.
 */
public final class Json {
  private static final JacksonJrsTreeCodec TREES = new JacksonJrsTreeCodec();

  private Json() {}

  /**
   * Hands a parser to a reader, which must take one whole value from it.
   *
   * @param maxLength the most characters that are read
   * @param problem what the error says, after the line, if the text is not valid JSON
   */
  public static <T> T parse(
      Reader text, long maxLength, String problem, IOFunction<JsonParser, T> reader) {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                StreamReadConstraints.builder().maxDocumentLength(maxLength).build())
            .build();
    try (JsonParser parser = factory.createParser(text)) {
      T value = reader.apply(parser);
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "text follows the end");
      }
      return value;
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      String line = place == null ? "" : "line " + place.getLineNr() + ": ";
      String reason = e.getOriginalMessage().replaceFirst(" \\([^(]*\\[Source: .*", "");
      throw new InputException(line + problem + ": " + reason, e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The value that starts at the parser's token, or at its first; a missing node if none does. */
  public static JrsValue tree(JsonParser parser) throws IOException {
    boolean ended = !parser.hasCurrentToken() && parser.nextToken() == null;
    return ended ? TREES.missingNode() : TREES.readTree(parser);
  }

  /** What a reader makes of an object's member; empty if that is absent or null. */
  public static <T> Optional<T> find(JrsValue object, String key, Function<JrsValue, T> reader) {
    JrsValue member = object(object).get(key);
    try {
      return member == null || member.isNull()
          ? Optional.empty()
          : Optional.of(reader.apply(member));
    } catch (InputException e) {
      throw e.within('"' + key + '"');
    }
  }

  /** What a reader makes of a member that must be there. */
  public static <T> T get(JrsValue object, String key, Function<JrsValue, T> reader) {
    return find(object, key, reader)
        .orElseThrow(() -> new InputException('"' + key + "\" is missing"));
  }

  /** What a reader makes of each member of an object, in their order. */
  public static <T> Map<String, T> map(JrsValue object, Function<JrsValue, T> reader) {
    Map<String, T> members = new LinkedHashMap<>();
    keys(object).forEach(key -> members.put(key, get(object, key, reader)));
    return members;
  }

  public static Iterable<String> keys(JrsValue object) {
    return object(object)::fieldNames;
  }

  private static JrsValue object(JrsValue value) {
    require(value.isObject(), "an object in { }", value);
    return value;
  }

  /** What a reader makes of each item of a list. */
  public static <T> List<T> list(JrsValue list, Function<JrsValue, T> reader) {
    require(list.isArray(), "a list in [ ]", list);
    List<T> items = new ArrayList<>(list.size());
    try {
      while (items.size() < list.size()) {
        items.add(reader.apply(list.get(items.size())));
      }
    } catch (InputException e) {
      throw e.within("item " + (items.size() + 1));
    }
    return items;
  }

  public static double number(JrsValue value) {
    require(value.isNumber(), "a number", value);
    return ((JrsNumber) value).getValue().doubleValue();
  }

  public static String text(JrsValue value) {
    require(value instanceof JrsString, "text in quotes", value);
    return value.asText();
  }

  /** A member that is true or false, and false when it is left out. */
  public static boolean flag(JrsValue object, String key) {
    return find(object, key, Json::isTrue).orElse(false);
  }

  private static boolean isTrue(JrsValue value) {
    require(value.asToken().isBoolean(), "true or false", value);
    return value.asToken() == JsonToken.VALUE_TRUE;
  }

  /** A reader of the words for an enum's constants. */
  public static <E extends Enum<E>> Function<JrsValue, E> choice(Class<E> type) {
    return word -> Choices.parse(type, text(word));
  }

  /** Throws an error that says what was wanted and what was found, unless the condition holds. */
  public static void require(boolean holds, String wanted, JrsValue found) {
    if (!holds) {
      String shown = found instanceof JrsString ? '"' + found.asText() + '"' : found.asText();
      throw new InputException(
          "expected " + wanted + (found.isValueNode() ? ", not " + shown : ""));
    }
  }

  /** An object to write, from keys and values in turn. A member whose value is null is left out. */
  public static Map<String, Object> members(@Nullable Object... keysAndValues) {
    Map<String, Object> members = new LinkedHashMap<>();
    for (int at = 0; at < keysAndValues.length; at += 2) {
      if (keysAndValues[at + 1] != null) {
        members.put(String.valueOf(keysAndValues[at]), keysAndValues[at + 1]);
      }
    }
    return members;
  }

  /** Writes maps, lists and single values. An enum's constant is its word, and NaN is null. */
  public static void write(
      @Nullable Object value, DoubleFunction<String> spelling, JsonGenerator json)
      throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Double number && Double.isFinite(number)) {
      json.writeNumber(spelling.apply(number));
    } else if (value instanceof Map<?, ?> members) {
      json.writeStartObject();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        json.writeFieldName(String.valueOf(member.getKey()));
        write(member.getValue(), spelling, json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, spelling, json);
      }
      json.writeEndArray();
    } else {
      boolean missing = value instanceof Double number && number.isNaN();
      json.writeObject(missing ? null : value instanceof Enum<?> one ? Choices.word(one) : value);
    }
  }
}
