package org.setwise.cli.contest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.setwise.table.ResultColumn;

/**
 * One line of the {@link Standings}.
 *
 * @param scores those whose mean is shown; none for a classifier that did not finish
 * @param pValue of the difference from the first classifier, or NaN
 */
record Placing(
    String data, Contender contender, List<Score> scores, double pValue, @Nullable String verdict) {
  private static final int P_DECIMALS = 3;

  /** A column of numbers, with the decimals that are worth reading. */
  private record Measure(String name, int decimals, ToDoubleFunction<Score> of) {}

  private static final List<Measure> MEASURES =
      List.of(
          new Measure("accuracy", 2, Score::accuracy),
          new Measure("macro_f1", 3, Score::macroF1),
          new Measure("log_loss", 3, Score::logLoss),
          new Measure("rules", 0, Score::rules),
          new Measure("model_kb", 0, Score::kilobytes),
          new Measure("train_s", 3, Score::trainSeconds),
          new Measure("predict_s", 3, Score::predictSeconds));

  static List<ResultColumn> columns() {
    List<ResultColumn> columns = new ArrayList<>();
    columns.add(ResultColumn.text("data"));
    columns.add(ResultColumn.text("classifier"));
    MEASURES.forEach(measure -> columns.add(ResultColumn.number(measure.name())));
    columns.add(ResultColumn.number("p_value"));
    columns.add(ResultColumn.text("verdict"));
    return columns;
  }

  /** The cells under the {@link #columns}. */
  @Nullable Object[] cells(boolean rounded) {
    List<@Nullable Object> cells = new ArrayList<>(List.of(data, contender.name()));
    for (Measure measure : MEASURES) {
      double mean = mean(measure.of());
      cells.add(rounded ? round(mean, measure.decimals()) : mean);
    }
    cells.add(rounded ? round(pValue, P_DECIMALS) : pValue);
    cells.add(verdict);
    return cells.toArray();
  }

  /** NaN without scores. */
  double mean(ToDoubleFunction<Score> measure) {
    return scores.stream().mapToDouble(measure).average().orElse(Double.NaN);
  }

  private static double round(double number, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.rint(number * scale) / scale;
  }
}
