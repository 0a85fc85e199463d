package org.setwise.rules;

import static org.setwise.internal.Json.get;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.stree.JrsValue;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.setwise.internal.Json;
import org.setwise.internal.Numbers;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Histogram;
import org.setwise.rules.onepass.Tally;
import org.setwise.rules.store.JsonDocument;
import org.setwise.run.InputException;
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
   * @throws InputException if the text is damaged or of an unknown version
   */
  public static ValueCounts fromJson(String json) {
    JrsValue head = DOCUMENT.readHead(json);
    Field classField =
        Field.nominal(get(head, "class", Json::text), get(head, "classes", JsonDocument::texts));
    boolean relative = Json.flag(head, "relative-weights");
    ValueCounts stream =
        new ValueCounts(
            JsonDocument.readColumns(head),
            classField,
            Json.flag(head, "raw"),
            !relative,
            Json.flag(head, "binned"),
            relative ? get(head, "counted", JsonDocument::count).longValue() : 0);
    ClassMultisets counts = stream.counts();
    int classes = classField.labels().size();
    System.arraycopy(readCounts(head, "rows", classes), 0, counts.classRows(), 0, classes);
    List<Tally> tallies = counts.tallies();
    Map<String, Integer> columns = new HashMap<>();
    tallies.forEach(tally -> columns.put(tally.field().name(), columns.size()));
    DOCUMENT.readItems(
        json,
        item -> {
          String name = get(item, "column", Json::text);
          Integer column = columns.get(name);
          if (column == null) {
            throw new InputException("there is no column '" + name + "'");
          }
          Histogram histogram = stream.histogram(column);
          if (histogram != null && item.get(DROPPED) != null) {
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

  private static void readBin(JrsValue item, Histogram histogram, int classes) {
    double low = Json.find(item, "low", JsonDocument::finite).orElse(Double.NaN);
    double high = Double.isNaN(low) ? low : get(item, "high", JsonDocument::finite);
    double dropped = get(item, DROPPED, JsonDocument::count);
    if (low > high || dropped >= Long.SIZE) {
      throw new InputException("the bin is damaged");
    }
    histogram.add(new Histogram.Bin(low, high, readCounts(item, "rows", classes)), (int) dropped);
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

  private static void readValue(JrsValue item, Tally tally, ClassMultisets counts) {
    int value =
        tally.isText()
            ? tally.valueOf(get(item, "word", Json::text))
            : get(item, "value", JsonDocument::count).intValue();
    if (value >= tally.values()) {
      throw new InputException("column '" + tally.field().name() + "' has no value " + value);
    }
    int classes = counts.classRows().length;
    double[] rows = readCounts(item, "rows", classes);
    double[] amounts = counts.isRaw() ? readCounts(item, "amounts", classes) : rows;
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

  private static double[] readCounts(JrsValue json, String key, int classes) {
    List<Double> counts = get(json, key, list -> Json.list(list, JsonDocument::count));
    if (counts.size() != classes) {
      throw new InputException(
          '"' + key + "\" has " + counts.size() + " counts for " + classes + " classes");
    }
    return counts.stream().mapToDouble(count -> count).toArray();
  }
}
