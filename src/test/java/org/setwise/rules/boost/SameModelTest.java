package org.setwise.rules.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.setwise.rules.boost.Synthetic.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.rules.Rule;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.data.Blocks;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** What must not change the model, and what weights do. */
class SameModelTest {
  private final Synthetic source = new Synthetic(1, 500);
  private final Dataset data = source.mixture(110);

  @Test
  void rowOrder() {
    RuleModel model = learn(data);
    assertThat(model.rules()).hasSizeGreaterThan(20);
    assertThat(learn(data.select(source.permutation()))).isEqualTo(model);
  }

  @Test
  void theOrderInWhichLabelsAreNumbered() {
    List<String> backwards = List.of("v4", "v3", "v2", "v1", "v0");
    List<Column> columns =
        data.features().columns().stream()
            .map(each -> each instanceof NominalColumn labels ? labels.recoded(backwards) : each)
            .toList();
    NominalColumn classes = data.requireClasses().recoded(backwards);
    RuleModel recoded = learn(Dataset.of(new Table(columns, data.rows()), classes));
    RuleModel model = learn(data);
    assertThat(recoded.rules().stream().map(rule -> rule.premise() + rule.strength(4)))
        .containsExactlyInAnyOrderElementsOf(
            model.rules().stream().map(rule -> rule.premise() + rule.strength(0)).toList());
  }

  @Test
  void letterCaseAndTheGapsBetweenWords() {
    Synthetic few = new Synthetic(4, 300);
    TextColumn body = few.texts("body", 20);
    TextColumn plain =
        body.select(
            IntStream.range(0, few.rows).map(row -> body.isMissing(row) ? 0 : row).toArray());
    String[] typed =
        IntStream.range(0, few.rows)
            .mapToObj(plain::text)
            .map(text -> text.toUpperCase(Locale.ROOT).replaceFirst(" ", "\r\n  "))
            .toArray(String[]::new);
    Dataset lower =
        few.dataset(
            List.of(plain), 2, row -> plain.text(row).contains("w1 ") == (row % 9 > 0) ? 1 : 0);
    RuleModel model = learn(lower);
    assertThat(model.rules()).isNotEmpty();
    assertThat(learn(Dataset.of(Table.of(new TextColumn("body", typed)), lower.requireClasses())))
        .isEqualTo(model);
  }

  @Test
  void sparseStorage() {
    List<Column> sparse =
        data.features().columns().stream()
            .map(each -> each instanceof NumericColumn numbers ? sparse(numbers) : each)
            .toList();
    assertThat(learn(Dataset.of(new Table(sparse, data.rows()), data.requireClasses())))
        .isEqualTo(learn(data));
  }

  @Test
  void threads() {
    Dataset large = new Synthetic(2, 2 * Blocks.SIZE + 100).mixture(0);
    assertThat(BoostedLearner.learn(large, BoostOptions.DEFAULTS, Run.of(3)))
        .isEqualTo(learn(large));
  }

  @Test
  void rowsWithoutWeightOrClass() {
    int[] codes = data.requireClasses().codes().clone();
    Arrays.fill(codes, 400, 450, NominalColumn.MISSING);
    Table weighted = weighted(data, row -> row < 450 ? 1 : 0).features();
    assertThat(learn(Dataset.of(weighted, Synthetic.nominal("class", 3, codes))))
        .isEqualTo(learn(Synthetic.part(data, 0, 400)));
  }

  @Test
  void theUnitOfFractionalWeightsDoesNotMakeEvidence() {
    Dataset noise = source.dataset(source.normals(5), 2, row -> row % 2);
    assertThat(learn(weighted(noise, row -> 1000.5 + row)).rules()).isEmpty();
    assertThat(learn(weighted(data, row -> 1e-6)).rules()).hasSizeGreaterThan(20);
  }

  @Test
  void onRequestWeightsCountAsRepeatedRows() {
    int[] counts = {900, 100, 300, 700};
    Dataset cells =
        Dataset.of(
            Table.of(NominalColumn.of("deck", "upper", "upper", "lower", "lower")),
            NominalColumn.of("class", "lived", "died", "lived", "died"));
    int[] repeats =
        IntStream.range(0, 4)
            .flatMap(row -> IntStream.range(0, counts[row]).map(i -> row))
            .toArray();
    RuleModel model =
        BoostedLearner.learn(
            weighted(cells, row -> counts[row]), new BoostOptions(0, true), Run.single());
    assertThat(model.probabilities(cells.features().row(0))[0]).isCloseTo(0.9, within(0.02));
    assertThat(model.probabilities(cells.features().row(2))[0]).isCloseTo(0.3, within(0.02));
    List<Rule> repeated = learn(cells.select(repeats)).rules();
    assertThat(model.rules()).isEqualTo(repeated);
  }

  private static Dataset weighted(Dataset plain, IntToDoubleFunction weight) {
    double[] weights = IntStream.range(0, plain.rows()).mapToDouble(weight).toArray();
    return Dataset.of(plain.features().withWeights(weights), plain.requireClasses());
  }

  private static NumericColumn sparse(NumericColumn dense) {
    int[] rows = IntStream.range(0, dense.size()).filter(row -> dense.value(row) != 0).toArray();
    double[] values = IntStream.of(rows).mapToDouble(dense::value).toArray();
    return NumericColumn.sparse(dense.field(), dense.size(), rows, values);
  }
}
