package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.rules.boost.BoostedLearner;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

class RowWeightsTest {
  private static final int ROWS = 600;

  /** Ways to weigh the rows of {@link #noise}. */
  enum Weighting {
    BY_CLASS,
    SKEWED,
    HEAVY_RANGE,
    FEW_HEAVY;

    Dataset of(Dataset data, Random random) {
      NumericColumn x = (NumericColumn) data.features().column("x");
      return weighted(
          data,
          row ->
              switch (this) {
                case BY_CLASS -> data.requireClasses().code(row) == 0 ? 19 : 1;
                case SKEWED -> Math.exp(2 * random.nextGaussian());
                case HEAVY_RANGE -> x.value(row) > 0.9 ? 30 : 1;
                case FEW_HEAVY -> row % 100 == 0 ? 100 : 1;
              });
    }
  }

  @Property(tries = 6, seed = "1")
  void aCommonFactorChangesNothing(@ForAll long seed) {
    Dataset random = new RandomData(seed).dataset(200, true);
    NominalColumn colour = (NominalColumn) random.features().column("colour");
    int[] codes = random.requireClasses().codes().clone();
    IntStream.range(0, 150).forEach(row -> codes[row] = Math.floorMod(colour.code(row), 3));
    Dataset data =
        Dataset.of(random.features(), new NominalColumn("class", RandomData.CLASSES, codes));
    assertThat(boosted(data).rules()).isNotEmpty();
    for (Dataset rows : List.of(data, weighted(data, row -> 1), weighted(data, row -> row % 4))) {
      assertUnitFree(rows, RowWeightsTest::boosted);
      assertUnitFree(rows, each -> OnePassLearner.learn(each, OnePassOptions.DEFAULTS, Run.of(2)));
      assertUnitFree(rows, each -> RandomData.stream(each, false).model(0, Run.single()));
      assertUnitFree(rows, each -> ColumnMerits.of(each, false, Run.single()));
    }
    Dataset counts = new RandomData(seed).dataset(60, false);
    assertUnitFree(
        counts, each -> OnePassLearner.learn(each, OnePassOptions.AS_PUBLISHED, Run.single()));
    assertUnitFree(counts, each -> RandomData.stream(each, true).model(0.7, Run.single()));
  }

  /** The checks raise a false alarm on a few unweighted tables in a hundred, too. */
  @ParameterizedTest
  @EnumSource
  void unevenWeightsMakeNoEvidenceOfNoise(Weighting weighting) {
    Random random = new Random(1);
    assertThat(IntStream.range(0, 40).mapToObj(at -> boosted(weighting.of(noise(random), random))))
        .filteredOn(model -> model.ruleCount() > 0)
        .hasSizeLessThanOrEqualTo(3);
  }

  @Test
  void aPatternThatOnlyTheWeightsShowIsFound() {
    Dataset data = noise(new Random(2));
    NumericColumn x = (NumericColumn) data.features().column("x");
    IntToDoubleFunction weight =
        row -> (x.value(row) > 0.5) == (data.requireClasses().code(row) == 0) ? 20 : 1;
    assertThat(boosted(weighted(data, weight)).rules().get(0).premise()).contains("x ");
  }

  @Test
  void aBalancedRareClassGivesNoMeritToIdsOrNoise() {
    Dataset data = Weighting.BY_CLASS.of(noise(new Random(3)), new Random(3));
    Table table = data.features();
    String[] ids = IntStream.range(0, ROWS).mapToObj(row -> "r" + row).toArray(String[]::new);
    List<NominalColumn> columns =
        List.of(
            NominalColumn.of("id", ids), table.column("label").asNominal(), data.requireClasses());
    double[] merits =
        ColumnMerits.of(
            Dataset.of(table.withColumns(columns), data.requireClasses()), false, Run.single());
    assertThat(merits[0]).isLessThan(0.001);
    assertThat(merits[1]).isLessThan(0.05);
    assertThat(merits[2]).isGreaterThan(0.4);
  }

  private static void assertUnitFree(Dataset data, Function<Dataset, Object> learner) {
    Object expected = learner.apply(data);
    for (double factor : new double[] {1e-12, 0.001, 0.5, 1000}) {
      assertThat(learner.apply(weighted(data, row -> factor * data.features().weight(row))))
          .as("times %s", factor)
          .isEqualTo(expected);
    }
  }

  /** One row in twenty has the first class, whatever its cells. */
  private static Dataset noise(Random random) {
    return Dataset.of(
        Table.of(
            NumericColumn.of("x", random.doubles(ROWS).toArray()),
            NumericColumn.of("y", random.doubles(ROWS).toArray()),
            NominalColumn.of(
                "label", random.ints(ROWS, 0, 20).mapToObj(at -> "v" + at).toArray(String[]::new))),
        new NominalColumn(
            "class",
            List.of("rare", "common"),
            random.ints(ROWS, 0, 20).map(Integer::signum).toArray()));
  }

  private static RuleModel boosted(Dataset data) {
    return BoostedLearner.learn(data, BoostOptions.DEFAULTS, Run.single());
  }

  private static Dataset weighted(Dataset data, IntToDoubleFunction weight) {
    double[] weights = IntStream.range(0, data.rows()).mapToDouble(weight).toArray();
    return Dataset.of(data.features().withWeights(weights), data.requireClasses());
  }
}
