package org.setwise.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Numbers;
import org.setwise.io.ToleranceFile;
import org.setwise.options.Choices;
import org.setwise.options.OptionException;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ColumnSettings.SimilarPair;
import org.setwise.rough.Combination;
import org.setwise.rough.Direction;
import org.setwise.rough.ToleranceSettings;

/**
 * Tolerance settings as users type them, in any host. They are laid over the settings file, if
 * there is one; null, or an empty list, leaves what it says or else the default.
 *
 * @param file a {@link ToleranceFile}
 * @param lambdas {@code 0.9} for the table, or {@code COLUMN=0.9}
 * @param ranges {@code COLUMN=40}
 * @param orders {@code COLUMN=low,medium,high}
 * @param similar {@code COLUMN=red,pink}, or with a similarity below 1 {@code COLUMN=red,pink,0.8}
 * @param better {@code COLUMN=more}, {@code less} or {@code neither}
 */
public record ToleranceOptions(
    @Nullable Path file,
    List<String> lambdas,
    List<String> ranges,
    List<String> orders,
    List<String> similar,
    List<String> better,
    @Nullable Combination combination,
    @Nullable Double threshold,
    @Nullable Integer minKnown) {
  private static final ColumnSettings UNSAID = ColumnSettings.DEFAULT;

  /** Reads the file and the words. */
  public ToleranceSettings settings() {
    ToleranceSettings settings =
        file == null ? ToleranceSettings.DEFAULT : ToleranceFile.read(file);
    if (combination != null || threshold != null) {
      Combination how = Objects.requireNonNullElse(combination, settings.combination());
      boolean keepsThreshold = threshold == null && how == Combination.SUM;
      settings = settings.withCombination(how, keepsThreshold ? settings.threshold() : threshold);
    }
    settings = settings.withMinKnown(Objects.requireNonNullElse(minKnown, settings.minKnown()));
    for (String word : lambdas) {
      settings =
          word.contains("=")
              ? with(settings, word, word.lastIndexOf('='), v -> UNSAID.withLambda(number(v)))
              : settings.withLambda(number(word));
    }
    for (String word : ranges) {
      settings = with(settings, word, word.lastIndexOf('='), v -> UNSAID.withRange(number(v)));
    }
    for (String word : orders) {
      settings = with(settings, word, word.indexOf('='), v -> UNSAID.withOrder(values(v)));
    }
    for (String word : better) {
      settings =
          with(
              settings,
              word,
              word.lastIndexOf('='),
              v -> UNSAID.withBetter(Choices.parse(Direction.class, v)));
    }
    return withSimilar(settings);
  }

  private ToleranceSettings withSimilar(ToleranceSettings before) {
    ToleranceSettings settings = before;
    Map<String, List<SimilarPair>> pairs = new HashMap<>();
    for (String word : similar) {
      int sign = word.indexOf('=');
      List<SimilarPair> ofColumn =
          pairs.computeIfAbsent(column(word, sign), c -> new ArrayList<>());
      List<String> values = values(word.substring(sign + 1));
      OptionException.check(
          values.size() == 2 || values.size() == 3,
          "'" + word + "' should be COLUMN=FIRST,SECOND or COLUMN=FIRST,SECOND,SIMILARITY");
      double similarity = values.size() == 2 ? 1 : number(values.get(2));
      ofColumn.add(new SimilarPair(values.get(0), values.get(1), similarity));
      settings = settings.withColumn(column(word, sign), UNSAID.withSimilar(ofColumn));
    }
    return settings;
  }

  private static ToleranceSettings with(
      ToleranceSettings settings, String word, int sign, Function<String, ColumnSettings> read) {
    return settings.withColumn(column(word, sign), read.apply(word.substring(sign + 1)));
  }

  private static String column(String word, int sign) {
    OptionException.check(sign > 0, "'" + word + "' should start with a column name and '='");
    return word.substring(0, sign).strip();
  }

  private static List<String> values(String text) {
    List<String> values = Arrays.stream(text.split(",", -1)).map(String::strip).toList();
    OptionException.check(!values.contains(""), "'" + text + "' has an empty value");
    return values;
  }

  private static double number(String text) {
    double number = Numbers.parse(text.strip(), '.');
    OptionException.check(!Double.isNaN(number), "'" + text + "' is not a number such as 0.9");
    return number;
  }
}
