package org.setwise.rules.store;

import static com.fasterxml.jackson.core.util.Separators.Spacing.AFTER;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.stree.JrsArray;
import com.fasterxml.jackson.jr.stree.JrsObject;
import com.fasterxml.jackson.jr.stree.JrsValue;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.setwise.internal.Json;
import org.setwise.internal.NumberTextCache;
import org.setwise.internal.Numbers;
import org.setwise.io.OutputFile;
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

  /** Writes a document. Each stream among the head's values is a list with an item a line. */
  public void write(Writer out, Map<String, Object> head, Schema schema, Stream<?> items)
      throws IOException {
    Map<String, Object> members = Json.members("format", format, "version", version);
    members.putAll(head);
    members.put("columns", schema.fields().stream().map(JsonDocument::members));
    members.put(list, items);
    JsonGenerator json = new JsonFactory().createGenerator(out).setPrettyPrinter(oneLine());
    String before = "{";
    for (Map.Entry<String, Object> member : members.entrySet()) {
      json.writeRaw(before + "\n  \"" + member.getKey() + "\": ");
      before = ",";
      if (member.getValue() instanceof Stream<?> lines) {
        writeLines(lines.iterator(), json);
      } else {
        Json.write(member.getValue(), Numbers::full, json);
      }
    }
    json.writeRaw("\n}\n");
    json.flush();
  }

  private static void writeLines(Iterator<?> items, JsonGenerator json) throws IOException {
    json.writeRaw(items.hasNext() ? "[\n    " : "[]");
    NumberTextCache numbers = new NumberTextCache(Numbers::full);
    while (items.hasNext()) {
      Json.write(items.next(), numbers::of, json);
      json.writeRaw(items.hasNext() ? ",\n    " : "\n  ]");
    }
  }

  /** A space follows each colon and comma. */
  private static DefaultPrettyPrinter oneLine() {
    Separators spaced = new Separators(null, ':', AFTER, ',', AFTER, "", ',', AFTER, "");
    return new DefaultPrettyPrinter(spaced).withObjectIndenter(null).withArrayIndenter(null);
  }

  private static Map<String, Object> members(Field field) {
    List<String> labels = field.kind() == Field.Kind.NOMINAL ? field.labels() : null;
    return Json.members(
        "name", field.name(), "kind", field.kind(), "labels", labels, "dates", field.datePattern());
  }

  /** The text of a document, given what writes it. */
  public static String text(OutputFile.Content writing) {
    StringWriter text = new StringWriter();
    Uncheck.accept(writing::writeTo, text);
    return text.toString();
  }

  /** All of the document but its long list, once its syntax, format and version are right. */
  public JrsValue readHead(String text) {
    JrsValue head =
        text.stripLeading().startsWith("{")
            ? read(text, JsonParser::skipChildren)
            : new JrsObject();
    if (!format.equals(head.path("format").asText())) {
      throw new InputException("this is not a Setwise model (its format is not " + format + ")");
    }
    double found = Json.get(head, "version", Json::number);
    if (found < 1 || found > version || found % 1 != 0) {
      throw InputException.of(
          "the model has format version %s, and this release of Setwise reads version %s",
          Numbers.full(found), version);
    }
    return head;
  }

  /**
   * Visits the items of the long list in a document that {@link #readHead} has accepted. An error
   * names the line on which its item starts.
   */
  public void readItems(String text, Consumer<JrsValue> visitor) {
    IOConsumer<JsonParser> items =
        parser -> {
          while (parser.nextToken() != JsonToken.END_ARRAY) {
            int line = parser.currentTokenLocation().getLineNr();
            try {
              visitor.accept(Json.tree(parser));
            } catch (InputException e) {
              throw e.within("line " + line);
            }
          }
        };
    if (!read(text, items).path(list).isArray()) {
      throw new InputException("the list '" + list + "' is missing");
    }
  }

  /** The members, with the long list empty: its items are left to a reader. */
  private JrsValue read(String text, IOConsumer<JsonParser> items) {
    IOFunction<JsonParser, JrsValue> reader =
        parser -> {
          Map<String, JrsValue> members = new HashMap<>();
          parser.nextToken();
          for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            boolean isList = parser.nextToken() == JsonToken.START_ARRAY && key.equals(list);
            members.put(key, isList ? new JrsArray() : Json.tree(parser));
            if (isList) {
              items.accept(parser);
            }
          }
          return new JrsObject(members);
        };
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
}
