package org.setwise.rules;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.setwise.table.Field;
import org.setwise.table.Numbers;

/** The stored form of {@link ValueCounts}: versioned JSON, from which learning can go on. */
public final class CountsFile {
  private static final JsonDocument DOCUMENT = new JsonDocument("setwise-counts", 1, "counts");

  private CountsFile() {}

  public static String toJson(ValueCounts counts) {
    return JsonDocument.text(out -> write(counts, out));
  }

  private static void write(ValueCounts counts, Writer out) throws IOException {
    DOCUMENT.write(
        out,
        json -> {
          json.writeBooleanField("raw", counts.isRaw());
          json.writeStringField("class", counts.classField().name());
          JsonDocument.writeTexts(json, "classes", counts.classField().labels());
          writeCounts(json, "rows", counts.classRows());
        },
        counts.schema(),
        json -> {
          for (Tally tally : counts.tallies()) {
            writeTally(json, tally, counts.isRaw());
          }
        });
  }

  /**
   * Reads counts back.
   *
   * @throws org.setwise.run.InputException if the text is damaged or of an unknown version
   */
  public static ValueCounts fromJson(String json) {
    JsonValue head = DOCUMENT.readHead(json);
    Field classField = Field.nominal(head.get("class").text(), head.get("classes").texts());
    ValueCounts counts =
        new ValueCounts(JsonDocument.readColumns(head), classField, head.flag("raw"));
    int classes = classField.labels().size();
    System.arraycopy(readCounts(head.get("rows"), classes), 0, counts.classRows(), 0, classes);
    Map<String, Tally> tallies = new HashMap<>();
    counts.tallies().forEach(tally -> tallies.put(tally.field().name(), tally));
    DOCUMENT.readItems(
        json,
        item -> {
          Tally tally = tallies.get(item.get("column").text());
          if (tally == null) {
            throw item.error("there is no column '" + item.get("column").text() + "'");
          }
          readValue(item, tally, counts);
        });
    return counts;
  }

  private static void writeTally(JsonGenerator json, Tally tally, boolean raw) throws IOException {
    for (int value = 0; value < tally.values(); value++) {
      double[] rows = tally.rows(value);
      if (Arrays.stream(rows).allMatch(count -> count == 0)) {
        continue;
      }
      json.writeStartObject();
      json.writeStringField("column", tally.field().name());
      if (tally.isText()) {
        json.writeStringField("word", tally.word(value));
      } else {
        json.writeNumberField("value", value);
      }
      writeCounts(json, "rows", rows);
      if (raw) {
        writeCounts(json, "amounts", tally.amounts(value));
      }
      json.writeEndObject();
    }
  }

  private static void readValue(JsonValue item, Tally tally, ValueCounts counts) {
    int value =
        tally.isText() ? tally.valueOf(item.get("word").text()) : (int) item.get("value").count();
    if (value >= tally.values()) {
      throw item.error("column '" + tally.field().name() + "' has no value " + value);
    }
    int classes = counts.classRows().length;
    double[] rows = readCounts(item.get("rows"), classes);
    double[] amounts = counts.isRaw() ? readCounts(item.get("amounts"), classes) : rows;
    for (int at = 0; at < classes; at++) {
      tally.add(value, at, rows[at], amounts[at]);
      counts.classValues()[at] += rows[at];
    }
  }

  private static void writeCounts(JsonGenerator json, String key, double[] byClass)
      throws IOException {
    json.writeArrayFieldStart(key);
    for (double count : byClass) {
      json.writeNumber(Numbers.full(count));
    }
    json.writeEndArray();
  }

  private static double[] readCounts(JsonValue json, int classes) {
    List<JsonValue> items = json.items();
    if (items.size() != classes) {
      throw json.error("there are " + items.size() + " counts for " + classes + " classes");
    }
    return items.stream().mapToDouble(JsonValue::count).toArray();
  }
}
