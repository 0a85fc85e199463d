package org.setwise.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.Choices;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.rough.Combination;
import org.setwise.rough.Direction;
import org.setwise.rough.ToleranceSettings;
import org.setwise.run.InputException;

/**
 * Reads tolerance settings from JSON. Every key is optional, and an unknown one is an error.
 *
 * <pre>{@code
 * {
 *   "version": 1, "lambda": 0.9, "combine": "sum", "threshold": 3.5, "min-known": 1,
 *   "columns": {
 *     "price": {"lambda": 0.8, "range": 500, "better": "less"},
 *     "size": {"order": ["small", "medium", "large"]},
 *     "colour": {"similar": [["red", "pink"], ["red", "orange", 0.7]]}
 *   }
 * }
 * }</pre>
 */
public final class ToleranceFile {
  private static final int VERSION = 1;
  private static final int MAX_CHARACTERS = 2_000_000;
  private static final List<String> KEYS =
      List.of("version", "lambda", "combine", "threshold", "min-known", "columns");
  private static final List<String> COLUMN_KEYS =
      List.of("lambda", "range", "order", "similar", "better");

  private ToleranceFile() {}

  /**
   * The settings in a file.
   *
   * @throws InputException naming the file, and the line or the key that is wrong
   */
  public static ToleranceSettings read(Path file) {
    JsonNode root = TextFiles.read(file, UTF_8, text -> tree(file, text));
    return InputException.within(file, () -> settings(root));
  }

  private static JsonNode tree(Path file, Reader text) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                StreamReadConstraints.builder().maxDocumentLength(MAX_CHARACTERS).build())
            .build();
    try {
      return new ObjectMapper(factory)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(text);
    } catch (JsonProcessingException e) {
      String problem = "not valid JSON: " + e.getOriginalMessage();
      JsonLocation place = e.getLocation();
      throw place == null
          ? new InputException(file + ": " + problem, e)
          : TextFiles.error(file, place.getLineNr(), problem);
    }
  }

  private static ToleranceSettings settings(JsonNode root) {
    requireKeys(root, KEYS);
    if (or(root, "version", ToleranceFile::whole, VERSION) != VERSION) {
      throw new InputException("this release reads settings of version " + VERSION + " only");
    }
    ToleranceSettings usual = ToleranceSettings.DEFAULT;
    return new ToleranceSettings(
        or(root, "lambda", ToleranceFile::number, usual.lambda()),
        or(
            root,
            "combine",
            word -> Choices.parse(Combination.class, text(word)),
            usual.combination()),
        optional(root, "threshold", ToleranceFile::number),
        or(root, "min-known", ToleranceFile::whole, usual.minKnown()),
        or(root, "columns", ToleranceFile::columns, usual.columns()));
  }

  private static Map<String, ColumnSettings> columns(JsonNode node) {
    require(node.isObject(), "an object in { }", node);
    Map<String, ColumnSettings> columns = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> entry : node.properties()) {
      String name = entry.getKey();
      columns.put(name, InputException.within('"' + name + '"', () -> column(entry.getValue())));
    }
    return columns;
  }

  private static ColumnSettings column(JsonNode node) {
    requireKeys(node, COLUMN_KEYS);
    return new ColumnSettings(
        optional(node, "lambda", ToleranceFile::number),
        optional(node, "range", ToleranceFile::number),
        or(node, "order", values -> list(values, ToleranceFile::text), List.of()),
        or(node, "similar", pairs -> list(pairs, ToleranceFile::pair), List.of()),
        optional(node, "better", word -> Choices.parse(Direction.class, text(word))));
  }

  private static SimilarPair pair(JsonNode node) {
    require(
        node.isArray() && (node.size() == 2 || node.size() == 3),
        "[FIRST, SECOND] or [FIRST, SECOND, SIMILARITY]",
        node);
    return new SimilarPair(
        text(node.get(0)), text(node.get(1)), node.size() == 2 ? 1 : number(node.get(2)));
  }

  private static <T> List<T> list(JsonNode node, Function<JsonNode, T> item) {
    require(node.isArray(), "a list in [ ]", node);
    return node.valueStream().map(item).toList();
  }

  private static double number(JsonNode node) {
    require(node.isNumber(), "a number", node);
    return node.doubleValue();
  }

  private static int whole(JsonNode node) {
    require(node.isInt(), "a whole number", node);
    return node.intValue();
  }

  private static String text(JsonNode node) {
    require(node.isValueNode() && !node.isNull(), "a word or a number", node);
    return node.asText();
  }

  private static void requireKeys(JsonNode node, List<String> keys) {
    require(node.isObject(), "an object in { }", node);
    for (Map.Entry<String, JsonNode> entry : node.properties()) {
      if (!keys.contains(entry.getKey())) {
        throw new InputException(
            "there is no setting \"%s\"; the nearest is \"%s\""
                .formatted(entry.getKey(), Names.nearest(keys, entry.getKey()).orElseThrow()));
      }
    }
  }

  private static void require(boolean holds, String wanted, JsonNode found) {
    if (!holds) {
      String shown = found.isValueNode() ? ", not " + found : "";
      throw new InputException("expected " + wanted + shown);
    }
  }

  private static <T> @Nullable T optional(JsonNode node, String key, Function<JsonNode, T> read) {
    return node.hasNonNull(key)
        ? InputException.within('"' + key + '"', () -> read.apply(node.get(key)))
        : null;
  }

  private static <T> T or(JsonNode node, String key, Function<JsonNode, T> read, T otherwise) {
    T value = optional(node, key, read);
    return value == null ? otherwise : value;
  }
}
