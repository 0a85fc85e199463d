package org.setwise.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.multiset.Aggregation;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.MultisetRows;
import org.setwise.multiset.RandomCase;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.ResultTable;
import org.setwise.table.Table;

/** {@link RowDistances} and {@link RowNeighbours}, between rows and between groups. */
class RowComparisonsTest {
  private static final ObjectOptions BY_TEAM =
      new ObjectOptions(MultisetOptions.DEFAULT, "team", Map.of(), true);

  private static Dataset numbers(int rows) {
    return Dataset.of(Table.of(NumericColumn.of("x", new Random(1).doubles(rows).toArray())));
  }

  @Test
  void groupsOfOneRowAreThoseRows() {
    Random random = new Random(9);
    for (int trial = 0; trial < 100; trial++) {
      RandomCase sample = RandomCase.of(random, 8);
      NumericColumn ids = NumericColumn.of("row", IntStream.range(0, 8).asDoubleStream().toArray());
      Dataset data = new Dataset(sample.table(), null, ids);
      ObjectOptions grouped = new ObjectOptions(sample.options(), "row", Map.of(), false);
      double[][] expected =
          RowDistances.run(
                  data, new ObjectOptions(sample.options(), null, Map.of(), false), Run.single())
              .perturbations();
      double[][] actual = RowDistances.run(data, grouped, Run.single()).perturbations();
      for (int row = 0; row < 8; row++) {
        assertThat(actual[row]).containsExactly(expected[row], within(1e-12));
      }
    }
  }

  @Test
  void aCommonFactorOnTheWeightsOfRowsOrOfMultisetsChangesNothing() {
    Random random = new Random(10);
    for (int trial = 0; trial < 150; trial++) {
      RandomCase sample = RandomCase.of(random, 12);
      double[] weights = random.doubles(12, 0.5, 3).toArray();
      NumericColumn teams =
          NumericColumn.of("team", random.ints(12, 0, 4).asDoubleStream().toArray());
      double[][] expected = groupDistances(sample, teams, weights, 1);
      for (double factor : new double[] {0.001, 0.5, 1000}) {
        double[][] actual = groupDistances(sample, teams, weights, factor);
        for (int row = 0; row < expected.length; row++) {
          assertThat(actual[row]).containsExactly(expected[row], within(1e-6));
        }
      }
    }
  }

  private static double[][] groupDistances(
      RandomCase sample, NumericColumn teams, double[] weights, double factor) {
    Table table = sample.table().withWeights(Arrays.stream(weights).map(w -> w * factor).toArray());
    MultisetOptions options = sample.options();
    if (options.measure().aggregator().kind() == Aggregation.WEIGHTED_MEAN) {
      Map<String, Double> ofMultisets = new HashMap<>();
      for (String name : MultisetRows.of(table, options, Run.single()).space().names()) {
        ofMultisets.put(name, factor * (1 + ofMultisets.size()));
      }
      options = options.withWeights(ofMultisets);
    }
    ObjectOptions grouped = new ObjectOptions(options, "team", Map.of(), false);
    return RowDistances.run(new Dataset(table, null, teams), grouped, Run.single()).perturbations();
  }

  @Test
  void groupsAddScaledMeasurementsByWeightAndSayWhatIsLeftOut() {
    // Scaled, x is 0, 1/2, 1/4 and 1: team a is 3/2 high and 5/2 low, team b 1/4 and 3/4.
    Table table =
        Table.of(NominalColumn.of("team", "a", "a", "b", null), NumericColumn.of("x", -2, 0, -1, 2))
            .withWeights(new double[] {1, 3, 1, 1});
    Run run = Run.single();
    assertThat(RowDistances.run(Dataset.of(table), BY_TEAM, run).pairs().rows())
        .extracting(row -> row.cells().toArray())
        .containsExactly(
            new Object[] {
              "a", "b", 0.75, 0.75, 0.0, List.of("low (1.75)", "high (1.25)"), List.of()
            });
    assertThat(run.notes()).contains("rows left out because they have no 'team': 1");
  }

  @Test
  void groupedQueriesKeepValuesThatTheDataLacks() {
    Table stored =
        Table.of(NominalColumn.of("team", "a", "a"), NominalColumn.of("grade", "low", "low"));
    Table asked =
        Table.of(NominalColumn.of("grade", "top", "low"), NominalColumn.of("team", "q", "q"));
    RowNeighbours.Options options = new RowNeighbours.Options(1, 1, false, BY_TEAM);
    ResultTable result =
        RowNeighbours.run(Dataset.of(stored), Dataset.of(asked), options, Run.single());
    assertThat(result.columns()).isEqualTo(RowNeighbours.columns(options, false));
    assertThat(result.rows())
        .extracting(row -> row.cells().toArray())
        .containsExactly(
            new Object[] {
              "q", 1, "a", 2.0 / 3, 1.0 / 3, 1.0 / 3, List.of("top (1)"), List.of("low (1)"), 0
            });
  }

  @Test
  void resultsDoNotDependOnTheThreads() {
    Dataset data = numbers(200);
    assertThat(RowNeighbours.run(data, null, RowNeighbours.Options.DEFAULT, Run.of(3)).rows())
        .hasSize(200 * 5)
        .containsExactlyElementsOf(
            RowNeighbours.run(data, null, RowNeighbours.Options.DEFAULT, Run.single()).rows());
    assertThat(RowDistances.run(data, ObjectOptions.DEFAULT, Run.of(3)).pairs().column("forward"))
        .hasSize(200 * 199 / 2)
        .isEqualTo(
            RowDistances.run(data, ObjectOptions.DEFAULT, Run.single()).pairs().column("forward"));
  }

  @Test
  void noRowsGiveNoResults() {
    RowNeighbours.Options usual = RowNeighbours.Options.DEFAULT;
    assertThat(RowNeighbours.run(numbers(0), numbers(2), usual, Run.single()).rows()).isEmpty();
    assertThat(RowNeighbours.run(numbers(1), null, usual, Run.single()).rows()).isEmpty();
    assertThat(RowDistances.run(numbers(0), ObjectOptions.DEFAULT, Run.single()).pairs().rows())
        .isEmpty();
  }

  @Test
  void pairsStreamUntilCancelledAndAMatrixHasALimit() {
    int[] written = {0};
    Run run =
        Run.of(
            1,
            new Run.Listener() {
              @Override
              public boolean cancelled() {
                return written[0] > 0;
              }
            });
    int rows = RowDistances.MAX_MATRIX + 1;
    RowDistances distances = RowDistances.run(numbers(rows), ObjectOptions.DEFAULT, run);
    assertThatThrownBy(distances::perturbations)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("limit of 10,000");
    assertThatThrownBy(() -> distances.pairs().forEach(cells -> written[0]++))
        .isInstanceOf(CancellationException.class);
    assertThat(written[0]).isBetween(1, rows);
  }
}
