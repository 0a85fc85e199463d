package org.setwise.rules.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.jr.stree.JrsObject;
import com.fasterxml.jackson.jr.stree.JrsValue;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.setwise.internal.Json;
import org.setwise.internal.Numbers;
import org.setwise.io.OutputFile;
import org.setwise.options.Choices;
import org.setwise.run.InputException;
import org.setwise.table.Field;
import org.setwise.table.Schema;

/**
 * What the stored forms of rules and of counts share: a JSON object with a format, a version, the
 * columns, and one long list that is written an item a line and read an item at a time.
 *
 * @param version the one that is written; earlier ones are read too
 * @param list the name of the long list
 */
public record JsonDocument(String format, int version, String list) {
  /** Larger numbers than this are no strength or count, and would overflow in sums. */
  private static final double LARGEST = 1e100;

  /** Writes a document, given what writes its other members and the items of its long list. */
  public void write(
      Writer out, IOConsumer<JsonGenerator> head, Schema schema, IOConsumer<JsonGenerator> items)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT);
      json.setPrettyPrinter(new ItemPerLine());
      json.writeStartObject();
      json.writeStringField("format", format);
      json.writeNumberField("version", version);
      head.accept(json);
      writeColumns(json, schema);
      json.writeArrayFieldStart(list);
      items.accept(json);
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  /** The text of a document, given what writes it. */
  public static String text(OutputFile.Content writing) {
    StringWriter text = new StringWriter();
    Uncheck.accept(writing::writeTo, text);
    return text.toString();
  }

  /** All of the document but its long list, once its syntax, format and version are right. */
  public JrsValue readHead(String text) {
    JrsValue head = text.stripLeading().startsWith("{") ? parse(text, this::head) : new JrsObject();
    if (!format.equals(head.path("format").asText())) {
      throw new InputException("this is not a Setwise model (its format is not " + format + ")");
    }
    double found = Json.get(head, "version", Json::number);
    if (found < 1 || found > version || found % 1 != 0) {
      throw new InputException(
          "the model has format version %s, and this release of Setwise reads version %s"
              .formatted(Numbers.full(found), version));
    }
    return head;
  }

  private JrsValue head(JsonParser parser) throws IOException {
    Map<String, JrsValue> members = new HashMap<>();
    parser.nextToken();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      if (key.equals(list)) {
        parser.skipChildren();
      } else {
        members.put(key, Json.tree(parser));
      }
    }
    return new JrsObject(members);
  }

  /**
   * Visits the items of the long list in a document that {@link #readHead} has accepted. An error
   * names the line on which its item starts.
   */
  public void readItems(String text, Consumer<JrsValue> visitor) {
    if (!parse(text, parser -> visitItems(parser, visitor))) {
      throw new InputException("the list '" + list + "' is missing");
    }
  }

  /** Returns whether the list was found. */
  private boolean visitItems(JsonParser parser, Consumer<JrsValue> visitor) throws IOException {
    boolean found = false;
    parser.nextToken();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (parser.nextToken() == JsonToken.START_ARRAY && key.equals(list)) {
        found = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          int line = parser.currentTokenLocation().getLineNr();
          try {
            visitor.accept(Json.tree(parser));
          } catch (InputException e) {
            throw e.within("line " + line);
          }
        }
      }
      parser.skipChildren();
    }
    return found;
  }

  private static <T> T parse(String text, IOFunction<JsonParser, T> reader) {
    return Json.parse(
        new StringReader(text), Long.MAX_VALUE, "the model is damaged or cut short", reader);
  }

  public static Schema readColumns(JrsValue head) {
    Set<String> names = new HashSet<>();
    return new Schema(Json.get(head, "columns", all -> Json.list(all, one -> column(one, names))));
  }

  private static Field column(JrsValue column, Set<String> earlierNames) {
    String name = Json.get(column, "name", Json::text);
    if (!earlierNames.add(name)) {
      throw new InputException("there are two columns '" + name + "'");
    }
    return switch (Json.get(column, "kind", Json.choice(Field.Kind.class))) {
      case NUMERIC ->
          Json.find(column, "dates", pattern -> Field.date(name, Json.text(pattern)))
              .orElse(Field.numeric(name));
      case NOMINAL -> Field.nominal(name, Json.get(column, "labels", JsonDocument::texts));
      case TEXT -> Field.text(name);
    };
  }

  /** A list of texts, none of them twice. */
  public static List<String> texts(JrsValue list) {
    List<String> texts = Json.list(list, Json::text);
    Json.require(new HashSet<>(texts).size() == texts.size(), "a list without repeats", list);
    return texts;
  }

  public static double finite(JrsValue value) {
    Json.require(Double.isFinite(Json.number(value)), "a finite number", value);
    return Json.number(value);
  }

  static double strength(JrsValue value) {
    Json.require(Math.abs(Json.number(value)) <= LARGEST, "a number smaller than 1e100", value);
    return Json.number(value);
  }

  public static double count(JrsValue value) {
    Json.require(Json.number(value) >= 0, "0 or more", value);
    return strength(value);
  }

  /** Writes a number in its shortest form, the same on every Java version. */
  public static void writeNumber(JsonGenerator json, String key, double number) throws IOException {
    json.writeFieldName(key);
    json.writeNumber(Numbers.full(number));
  }

  public static void writeTexts(JsonGenerator json, String key, List<String> texts)
      throws IOException {
    json.writeFieldName(key);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }

  private static void writeColumns(JsonGenerator json, Schema schema) throws IOException {
    json.writeArrayFieldStart("columns");
    for (Field field : schema.fields()) {
      json.writeStartObject();
      json.writeStringField("name", field.name());
      json.writeStringField("kind", Choices.word(field.kind()));
      if (field.kind() == Field.Kind.NOMINAL) {
        writeTexts(json, "labels", field.labels());
      }
      if (field.datePattern() != null) {
        json.writeStringField("dates", field.datePattern());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Breaks lines between the document's members and between the items of its lists. */
  private static final class ItemPerLine extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 1 ? "\n  " : "");
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 1 ? ",\n  " : ", ");
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
      json.writeRaw(depth(json) == 1 ? "\n}" : "}");
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 2 ? "\n    " : "");
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 2 ? ",\n    " : ", ");
    }

    @Override
    public void writeEndArray(JsonGenerator json, int values) throws IOException {
      json.writeRaw(depth(json) == 2 && values > 0 ? "\n  ]" : "]");
    }

    private static int depth(JsonGenerator json) {
      return json.getOutputContext().getNestingDepth();
    }
  }
}
