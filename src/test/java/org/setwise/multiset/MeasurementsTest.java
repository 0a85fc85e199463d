package org.setwise.multiset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.setwise.analysis.RowNeighbours;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

/** Measurements as multisets of a high and a low. */
class MeasurementsTest {
  @Test
  void brayCurtisIsGowersDistance() {
    Table table =
        Table.of(
            NumericColumn.of("age", 25, 40, 85),
            NumericColumn.of("income", 50_000, Double.NaN, 120_000),
            NumericColumn.of("degrees", -5, 15, 0),
            NominalColumn.of("town", "Ely", "Ely", "Rye"));
    MultisetOptions options = MultisetOptions.DEFAULT.withPerturbation(Perturbation.BRAY_CURTIS);
    MultisetRows rows = MultisetRows.of(table, options, Run.single());
    assertThat(rows.distance(0, 1)).isCloseTo((15.0 / 60 + 1 + 0) / 3, within(1e-12));
    assertThat(rows.distance(0, 2)).isCloseTo((1 + 1 + 5.0 / 20 + 1) / 4, within(1e-12));
  }

  @Test
  void aQueryBeyondEitherEndOfTheRangeGoesOnReceding() {
    MultisetRows rows =
        MultisetRows.of(
            Table.of(NumericColumn.of("x", 10, 20)), MultisetOptions.DEFAULT, Run.single());
    Table queries = Table.of(NumericColumn.of("x", 0, 30));
    for (int end = 0; end < 2; end++) {
      // {(2, high)} against {(1, high)}, or the same with low.
      assertThat(rows.space().distance(rows.space().encode(queries.row(end)), rows.row(end)))
          .isEqualTo(0.5);
    }
  }

  /** Small whole numbers tie often, so this also holds that ties do not hang on rounding. */
  @Test
  void neighboursDoNotDependOnUnitsOriginOrSign() {
    Random random = new Random(1);
    List<DoubleUnaryOperator> changes =
        List.of(x -> x / 10, x -> 1.8 * x + 32, x -> -x, x -> 1000 * x, x -> x - 3);
    for (int trial = 0; trial < 20; trial++) {
      double[] x = random.ints(60, 0, 9).asDoubleStream().toArray();
      NumericColumn y = NumericColumn.of("y", random.ints(60, 1, 8).asDoubleStream().toArray());
      for (DoubleUnaryOperator change : changes) {
        assertThat(neighbours(Arrays.stream(x).map(change).toArray(), y))
            .containsExactlyElementsOf(neighbours(x, y));
      }
    }
  }

  private static List<String> neighbours(double[] x, NumericColumn y) {
    Dataset data = Dataset.of(Table.of(NumericColumn.of("x", x), y));
    return RowNeighbours.run(data, null, RowNeighbours.Options.DEFAULT, Run.single())
        .rows()
        .stream()
        .map(row -> row.text("query") + " " + row.text("id") + " " + row.integer("further_ties"))
        .toList();
  }
}
