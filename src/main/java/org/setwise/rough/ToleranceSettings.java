package org.setwise.rough;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.table.Schema;

/**
 * When two rows of a table count as alike, and which is the better.
 *
 * @param columns settings by column name
 */
public record ToleranceSettings(
    double lambda,
    Combination combination,
    @Nullable Double threshold,
    int minKnown,
    Map<String, ColumnSettings> columns) {
  public static final Option<Double> LAMBDA =
      Option.of("lambda", ValueType.NUMBER, "Lambda")
          .between(0, 1)
          .orByColumn(ColumnSettings.LAMBDA)
          .means(
              "How similar two values must be. At 0.9 two numbers may differ by a tenth of their "
                  + "column's range.")
          .byDefault(0.9);
  public static final Option<Combination> COMBINE =
      Option.of("combine", ValueType.choice(Combination.class), "Combine columns by")
          .means(
              "Rows are alike when all columns are, when half are, or by the sum of their "
                  + "similarities.")
          .byDefault(Combination.ALL);
  public static final Option<Double> THRESHOLD =
      Option.of("threshold", ValueType.NUMBER, "Threshold of the sum")
          .mustBe("a number from 0 up", sum -> sum >= 0 && Double.isFinite(sum))
          .needs(COMBINE.is(Combination.SUM))
          .means("What the similarities must reach, in place of the sum of the lambdas.")
          .optional();
  public static final Option<Integer> MIN_KNOWN =
      Option.of("min-known", ValueType.INTEGER, "Fewest known columns")
          .atLeast(0)
          .means("How many columns must be known in both rows for them to be alike.")
          .byDefault(0);

  /** Lambda 0.9 on all columns, however few of them are known. */
  public static final ToleranceSettings DEFAULT =
      new ToleranceSettings(
          Settings.NONE.get(LAMBDA),
          Settings.NONE.get(COMBINE),
          null,
          Settings.NONE.get(MIN_KNOWN),
          Map.of());

  public ToleranceSettings {
    LAMBDA.check(lambda);
    if (threshold != null) {
      THRESHOLD.check(threshold, COMBINE.is(combination));
    }
    MIN_KNOWN.check(minKnown);
    columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
  }

  public ToleranceSettings withLambda(double value) {
    return new ToleranceSettings(value, combination, threshold, minKnown, columns);
  }

  public ToleranceSettings withCombination(Combination how, @Nullable Double sum) {
    return new ToleranceSettings(lambda, how, sum, minKnown, columns);
  }

  public ToleranceSettings withMinKnown(int count) {
    return new ToleranceSettings(lambda, combination, threshold, count, columns);
  }

  /** Adds to what is said about a column; where both speak, the new settings win. */
  public ToleranceSettings withColumn(String name, ColumnSettings settings) {
    Map<String, ColumnSettings> more = new LinkedHashMap<>(columns);
    more.merge(name, settings, (earlier, later) -> later.over(earlier));
    return new ToleranceSettings(lambda, combination, threshold, minKnown, more);
  }

  /**
   * The settings of each column of a table, in its order. Names may be in another letter case.
   *
   * @throws org.setwise.run.InputException if a setting names no column
   */
  public List<ColumnSettings> ofColumns(Schema schema) {
    List<String> names = schema.names();
    List<ColumnSettings> said =
        new ArrayList<>(Collections.nCopies(names.size(), ColumnSettings.DEFAULT));
    columns.forEach(
        (name, more) -> {
          int position = Names.require(names, name, "compared column");
          said.set(position, more.over(said.get(position)));
        });
    return said;
  }
}
