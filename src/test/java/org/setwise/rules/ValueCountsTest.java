package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.setwise.rules.onepass.Histogram;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Columns with more values than a {@link Histogram} has bins. */
class ValueCountsTest {
  private static final int ROWS = 6000;

  static Stream<DoubleUnaryOperator> scales() {
    return Stream.of(
        x -> x,
        x -> 1.7e12 + x,
        x -> -52.2 + x * 1e-4,
        x -> Math.exp(40 * x),
        x -> x < -2 ? -999 : x > 3 ? Double.POSITIVE_INFINITY : 1e6 + x,
        x -> x < 0 ? 0 : x > 3 ? Double.NaN : x);
  }

  @ParameterizedTest
  @MethodSource("scales")
  void measurementsOnAnyScaleAreCutAsWellAsInBatch(DoubleUnaryOperator scale) {
    Dataset data = measurements(scale);
    RuleModel batch = OnePassLearner.learn(data, OnePassOptions.DEFAULTS, Run.single());
    RuleModel stream = RandomData.stream(data, false).model(0, Run.single());
    assertThat(accuracy(stream, data))
        .isGreaterThan(0.7)
        .isCloseTo(accuracy(batch, data), within(0.02));
    for (Rule rule : stream.rules()) {
      assertThat(rule.support())
          .isEqualTo(
              (double)
                  IntStream.range(0, ROWS)
                      .filter(row -> SlowRules.holds(rule, data.features(), row))
                      .count());
    }
  }

  @ParameterizedTest
  @MethodSource("scales")
  void orderPartitionsStorageAndSavingChangeNothing(DoubleUnaryOperator scale) {
    Dataset data = measurements(scale);
    RuleModel whole = RandomData.stream(data, false).model(0, Run.single());
    ValueCounts few = RandomData.stream(data.select(IntStream.range(0, 50).toArray()), false);
    Dataset rest = data.select(IntStream.range(50, ROWS).map(row -> ROWS + 49 - row).toArray());
    few.add(
        CountsFile.fromJson(CountsFile.toJson(RandomData.stream(RandomData.sparse(rest), false))));
    assertThat(few.model(0, Run.single())).isEqualTo(whole);
  }

  private static Dataset measurements(DoubleUnaryOperator scale) {
    Random random = new Random(1);
    int[] classes = random.ints(ROWS, 0, 2).toArray();
    double[] values =
        IntStream.of(classes).mapToDouble(c -> 2 * c + random.nextGaussian()).map(scale).toArray();
    return Dataset.of(
        Table.of(NumericColumn.of("x", values)),
        new NominalColumn("class", List.of("a", "b"), classes));
  }

  private static double accuracy(RuleModel model, Dataset data) {
    Predictions predictions = model.predict(data.features(), Run.single());
    return IntStream.range(0, ROWS)
        .map(row -> predictions.predicted(row) == data.requireClasses().code(row) ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
