package org.setwise.rough;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.setwise.internal.Names;
import org.setwise.options.OptionException;
import org.setwise.table.Schema;

/**
 * When two rows of a table count as alike, and which is the better.
 *
 * @param lambda the similarity that two values must reach, unless their column has its own
 * @param combination how the columns are combined
 * @param threshold for {@link Combination#SUM}, the sum to reach; null for that of the lambdas
 * @param minKnown how many columns must be known in both rows
 * @param columns settings by column name
 */
public record ToleranceSettings(
    double lambda,
    Combination combination,
    @Nullable Double threshold,
    int minKnown,
    Map<String, ColumnSettings> columns) {
  /** Lambda 0.9 on all columns, however few of them are known. */
  public static final ToleranceSettings DEFAULT =
      new ToleranceSettings(0.9, Combination.ALL, null, 0, Map.of());

  public ToleranceSettings {
    ColumnSettings.requireShare(lambda, "lambda");
    if (threshold != null) {
      OptionException.check(
          combination == Combination.SUM, "a threshold needs the columns combined by 'sum'");
      OptionException.check(
          threshold >= 0 && Double.isFinite(threshold),
          "the threshold must be a number from 0 up, not " + threshold);
    }
    OptionException.check(
        minKnown >= 0, "the number of known columns must be 0 or more, not " + minKnown);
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
