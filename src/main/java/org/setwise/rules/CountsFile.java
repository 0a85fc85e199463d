package org.setwise.rules;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.setwise.internal.Numbers;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Histogram;
import org.setwise.rules.onepass.Tally;
import org.setwise.rules.store.JsonDocument;
import org.setwise.rules.store.JsonValue;
import org.setwise.table.Field;

/**
 * The stored form of {@link ValueCounts}: versioned JSON, from which learning can go on. Version 1
 * has no bins and no number of rows, so its numeric columns and its weights are counts.
 */
public final class CountsFile {
  private static final JsonDocument DOCUMENT = new JsonDocument("setwise-counts", 2, "counts");
  private static final String DROPPED = "dropped-bits";

  private CountsFile() {}

  public static String toJson(ValueCounts counts) {
    return JsonDocument.text(out -> write(counts, out));
  }

  private static void write(ValueCounts stream, Writer out) throws IOException {
    ClassMultisets counts = stream.counts();
    DOCUMENT.write(
        out,
        json -> {
          json.writeBooleanField("raw", stream.isRaw());
          json.writeBooleanField("binned", stream.isBinned());
          json.writeBooleanField("relative-weights", !stream.weightsAreCounts());
          json.writeNumberField("counted", stream.rowsCounted());
          json.writeStringField("class", counts.classField().name());
          JsonDocument.writeTexts(json, "classes", counts.classField().labels());
          writeCounts(json, "rows", counts.classRows());
        },
        stream.schema(),
        json -> {
          for (Tally tally : counts.tallies()) {
            writeTally(json, tally, counts.isRaw());
          }
          for (int column = 0; column < counts.schema().size(); column++) {
            Histogram histogram = stream.histogram(column);
            if (histogram != null) {
              writeBins(json, counts.schema().field(column), histogram);
            }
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
    boolean relative = head.flag("relative-weights");
    ValueCounts stream =
        new ValueCounts(
            JsonDocument.readColumns(head),
            classField,
            head.flag("raw"),
            !relative,
            head.flag("binned"),
            relative ? (long) head.get("counted").count() : 0);
    ClassMultisets counts = stream.counts();
    int classes = classField.labels().size();
    System.arraycopy(readCounts(head.get("rows"), classes), 0, counts.classRows(), 0, classes);
    List<Tally> tallies = counts.tallies();
    Map<String, Integer> columns = new HashMap<>();
    tallies.forEach(tally -> columns.put(tally.field().name(), columns.size()));
    DOCUMENT.readItems(
        json,
        item -> {
          Integer column = columns.get(item.get("column").text());
          if (column == null) {
            throw item.error("there is no column '" + item.get("column").text() + "'");
          }
          Histogram histogram = stream.histogram(column);
          if (histogram != null && item.has(DROPPED)) {
            readBin(item, histogram, classes);
          } else {
            readValue(item, tallies.get(column), counts);
          }
        });
    return stream;
  }

  private static void writeBins(JsonGenerator json, Field field, Histogram histogram)
      throws IOException {
    for (Histogram.Bin bin : histogram.bins()) {
      json.writeStartObject();
      json.writeStringField("column", field.name());
      json.writeNumberField(DROPPED, histogram.droppedBits());
      if (!Double.isNaN(bin.low())) {
        JsonDocument.writeNumber(json, "low", bin.low());
        JsonDocument.writeNumber(json, "high", bin.high());
      }
      writeCounts(json, "rows", bin.rows());
      json.writeEndObject();
    }
  }

  private static void readBin(JsonValue item, Histogram histogram, int classes) {
    double low = item.has("low") ? item.get("low").finite() : Double.NaN;
    double high = item.has("low") ? item.get("high").finite() : Double.NaN;
    double dropped = item.get(DROPPED).count();
    if (low > high || dropped >= Long.SIZE) {
      throw item.error("the bin is damaged");
    }
    histogram.add(
        new Histogram.Bin(low, high, readCounts(item.get("rows"), classes)), (int) dropped);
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

  private static void readValue(JsonValue item, Tally tally, ClassMultisets counts) {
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
