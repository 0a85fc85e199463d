package org.setwise.rules.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.options.Choices;
import org.setwise.run.InputException;

/** A value of a model file that knows its line, so that a wrong one is reported where it stands. */
public final class JsonValue {
  /** Larger numbers than this are no strength or count, and would overflow in sums. */
  private static final double LARGEST = 1e100;

  private final String name;
  private final int line;
  private final @Nullable Object scalar;
  private final @Nullable List<JsonValue> items;
  private final @Nullable Map<String, JsonValue> members;

  /**
   * Reads the value that the parser stands on, whose depth the parser limits.
   *
   * @param skipped a member of this value whose content is passed over
   */
  JsonValue(JsonParser parser, String name, @Nullable String skipped) throws IOException {
    this.name = name;
    this.line = parser.currentTokenLocation().getLineNr();
    JsonToken token = parser.currentToken();
    this.scalar = token.isScalarValue() ? scalar(parser, token) : null;
    this.items = token == JsonToken.START_ARRAY ? new ArrayList<>() : null;
    this.members = token == JsonToken.START_OBJECT ? new LinkedHashMap<>() : null;
    while (items != null && parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(new JsonValue(parser, name, null));
    }
    while (members != null && parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      parser.nextToken();
      if (key.equals(skipped)) {
        parser.skipChildren();
      } else {
        members.put(key, new JsonValue(parser, key, null));
      }
    }
  }

  public InputException error(String problem) {
    return new InputException("line " + line + ": " + problem);
  }

  public boolean has(String key) {
    return members != null && members.containsKey(key);
  }

  public JsonValue get(String key) {
    JsonValue member = members().get(key);
    if (member == null) {
      throw error("'" + key + "' is missing");
    }
    return member;
  }

  Map<String, JsonValue> members() {
    if (members == null) {
      throw mustBe("an object");
    }
    return members;
  }

  public List<JsonValue> items() {
    if (items == null) {
      throw mustBe("a list");
    }
    return items;
  }

  public String text() {
    if (scalar instanceof String text) {
      return text;
    }
    throw mustBe("text in quotes");
  }

  /** A list of texts, none of them twice. */
  public List<String> texts() {
    List<String> texts = items().stream().map(JsonValue::text).toList();
    if (texts.stream().distinct().count() < texts.size()) {
      throw mustBe("free of repeats");
    }
    return texts;
  }

  public double finite() {
    if (scalar instanceof Double number && Double.isFinite(number)) {
      return number;
    }
    throw mustBe("a number");
  }

  double number() {
    if (Math.abs(finite()) > LARGEST) {
      throw mustBe("smaller than " + LARGEST);
    }
    return finite();
  }

  public double count() {
    if (number() < 0) {
      throw mustBe("0 or more");
    }
    return number();
  }

  /** A member that is true or false, and false when it is left out. */
  public boolean flag(String key) {
    if (!has(key)) {
      return false;
    }
    if (get(key).scalar instanceof Boolean flag) {
      return flag;
    }
    throw get(key).mustBe("true or false");
  }

  <E extends Enum<E>> E choice(Class<E> type) {
    String word = text();
    try {
      return Choices.parse(type, word);
    } catch (InputException e) {
      throw mustBe("one of " + String.join(", ", Choices.words(type)));
    }
  }

  private InputException mustBe(String what) {
    return error("'" + name + "' must be " + what);
  }

  private static @Nullable Object scalar(JsonParser parser, JsonToken token) throws IOException {
    if (token.isNumeric()) {
      return parser.getDoubleValue();
    }
    if (token.isBoolean()) {
      return parser.getBooleanValue();
    }
    return token == JsonToken.VALUE_STRING ? parser.getText() : null;
  }
}
