package org.setwise.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.setwise.internal.Json.find;

import com.fasterxml.jackson.core.JsonParser.NumberType;
import com.fasterxml.jackson.jr.stree.JrsValue;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import org.setwise.internal.Json;
import org.setwise.internal.Names;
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
    return TextFiles.read(file, UTF_8, input -> settings(file, input.text()));
  }

  private static ToleranceSettings settings(Path file, Reader text) {
    return InputException.within(
        file, () -> settings(Json.parse(text, MAX_CHARACTERS, "not valid JSON", Json::tree)));
  }

  private static ToleranceSettings settings(JrsValue root) {
    requireKeys(root, KEYS);
    if (find(root, "version", ToleranceFile::whole).orElse(VERSION) != VERSION) {
      throw new InputException("this release reads settings of version " + VERSION + " only");
    }
    ToleranceSettings usual = ToleranceSettings.DEFAULT;
    return new ToleranceSettings(
        find(root, "lambda", Json::number).orElse(usual.lambda()),
        find(root, "combine", Json.choice(Combination.class)).orElse(usual.combination()),
        find(root, "threshold", Json::number).orElse(null),
        find(root, "min-known", ToleranceFile::whole).orElse(usual.minKnown()),
        find(root, "columns", all -> Json.map(all, ToleranceFile::column)).orElse(usual.columns()));
  }

  private static ColumnSettings column(JrsValue column) {
    requireKeys(column, COLUMN_KEYS);
    return new ColumnSettings(
        find(column, "lambda", Json::number).orElse(null),
        find(column, "range", Json::number).orElse(null),
        find(column, "order", labels -> Json.list(labels, ToleranceFile::label)).orElse(List.of()),
        find(column, "similar", pairs -> Json.list(pairs, ToleranceFile::pair)).orElse(List.of()),
        find(column, "better", Json.choice(Direction.class)).orElse(null));
  }

  private static SimilarPair pair(JrsValue pair) {
    Json.require(
        pair.isArray() && (pair.size() == 2 || pair.size() == 3),
        "[FIRST, SECOND] or [FIRST, SECOND, SIMILARITY]",
        pair);
    return new SimilarPair(
        label(pair.get(0)), label(pair.get(1)), pair.size() == 2 ? 1 : Json.number(pair.get(2)));
  }

  private static int whole(JrsValue value) {
    Json.require(value.numberType() == NumberType.INT, "a whole number", value);
    return (int) Json.number(value);
  }

  private static String label(JrsValue value) {
    Json.require(value.isValueNode() && !value.isNull(), "a word or a number", value);
    return value.asText();
  }

  private static void requireKeys(JrsValue object, List<String> keys) {
    for (String key : Json.keys(object)) {
      if (!keys.contains(key)) {
        throw InputException.of(
            "there is no setting \"%s\"; the nearest is \"%s\"",
            key, Names.nearest(keys, key).orElseThrow());
      }
    }
  }
}
