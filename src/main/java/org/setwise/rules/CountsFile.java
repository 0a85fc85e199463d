package org.setwise.rules;

import static org.setwise.internal.Json.get;

import com.fasterxml.jackson.jr.stree.JrsValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.setwise.internal.DoubleArrays;
import org.setwise.internal.Json;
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

  public static String toJson(ValueCounts stream) {
    ClassMultisets counts = stream.counts;
    Map<String, Object> head = Json.members("raw", stream.isRaw(), "binned", stream.isBinned());
    head.put("relative-weights", !stream.weightsAreCounts());
    head.put("counted", stream.rowsCounted());
    head.put("class", counts.classField().name());
    head.put("classes", counts.classField().labels());
    head.put("rows", listed(counts.classRows()));
    Stream<?> items =
        Stream.concat(
            counts.tallies().stream().flatMap(tally -> values(tally, counts.isRaw()).stream()),
            IntStream.range(0, counts.schema().size())
                .boxed()
                .flatMap(column -> bins(stream, column).stream()));
    return JsonDocument.text(out -> DOCUMENT.write(out, head, stream.schema(), items));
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
    ClassMultisets counts = stream.counts;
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

  private static List<Map<String, Object>> bins(ValueCounts stream, int column) {
    Histogram histogram = stream.histogram(column);
    String name = stream.schema().field(column).name();
    List<Map<String, Object>> items = new ArrayList<>();
    if (histogram != null) {
      for (Histogram.Bin bin : histogram.bins()) {
        Map<String, Object> item = Json.members("column", name, DROPPED, histogram.droppedBits());
        item.putAll(Json.members("low", bin.low(), "high", bin.high(), "rows", listed(bin.rows())));
        items.add(item);
      }
    }
    return items;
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

  private static List<Map<String, Object>> values(Tally tally, boolean raw) {
    List<Map<String, Object>> items = new ArrayList<>();
    for (int value = 0; value < tally.values(); value++) {
      if (DoubleArrays.sum(tally.rows(value)) > 0) {
        Map<String, Object> item = Json.members("column", tally.field().name());
        item.put(tally.isText() ? "word" : "value", tally.isText() ? tally.word(value) : value);
        item.put("rows", listed(tally.rows(value)));
        item.putAll(Json.members("amounts", raw ? listed(tally.amounts(value)) : null));
        items.add(item);
      }
    }
    return items;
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

  private static List<Double> listed(double[] byClass) {
    return Arrays.stream(byClass).boxed().toList();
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
