package org.setwise.rules.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .build();

  /** Writes members of the document's object. */
  public interface Content {
    void writeTo(JsonGenerator json) throws IOException;
  }

  public void write(Writer out, Content head, Schema schema, Content items) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.setPrettyPrinter(new ItemPerLine());
      json.writeStartObject();
      json.writeStringField("format", format);
      json.writeNumberField("version", version);
      head.writeTo(json);
      writeColumns(json, schema);
      json.writeArrayFieldStart(list);
      items.writeTo(json);
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  /** The text of a document, given what writes it. */
  public static String text(OutputFile.Content writing) {
    StringWriter text = new StringWriter();
    try {
      writing.writeTo(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** All of the document but its long list, once its syntax, format and version are right. */
  public JsonValue readHead(String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      boolean isObject = text.stripLeading().startsWith("{") && parser.nextToken() != null;
      JsonValue head = isObject ? new JsonValue(parser, format, list) : null;
      if (head == null || !head.has("format") || !head.get("format").text().equals(format)) {
        throw new InputException("this is not a Setwise model (its format is not " + format + ")");
      }
      double found = head.get("version").number();
      if (found < 1 || found > version || found % 1 != 0) {
        throw new InputException(
            "the model has format version %s, and this release of Setwise reads version %s"
                .formatted(Numbers.full(found), version));
      }
      if (parser.nextToken() != null) {
        throw new InputException(damagedAt(parser.currentTokenLocation()));
      }
      return head;
    } catch (JsonProcessingException e) {
      throw new InputException(damagedAt(e.getLocation()), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Visits the items of the long list in a document that {@link #readHead} has accepted. */
  public void readItems(String text, Consumer<JsonValue> visitor) {
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME && !parser.currentName().equals(list)) {
        parser.nextToken();
        parser.skipChildren();
      }
      if (parser.nextToken() != JsonToken.START_ARRAY) {
        throw new InputException("the list '" + list + "' is missing");
      }
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        visitor.accept(new JsonValue(parser, list, null));
      }
    } catch (JsonProcessingException e) {
      throw new InputException(damagedAt(e.getLocation()), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Schema readColumns(JsonValue head) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (JsonValue column : head.get("columns").items()) {
      String name = column.get("name").text();
      if (!names.add(name)) {
        throw column.error("there are two columns '" + name + "'");
      }
      fields.add(
          switch (column.get("kind").choice(Field.Kind.class)) {
            case NUMERIC ->
                column.has("dates")
                    ? Field.date(name, column.get("dates").text())
                    : Field.numeric(name);
            case NOMINAL -> Field.nominal(name, column.get("labels").texts());
            case TEXT -> Field.text(name);
          });
    }
    return new Schema(fields);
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

  private static String damagedAt(@Nullable JsonLocation place) {
    String line = place == null ? "" : "line " + place.getLineNr() + ": ";
    return line + "the model is damaged or cut short (it is not valid JSON)";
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
