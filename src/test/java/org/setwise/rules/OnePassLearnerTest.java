package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.setwise.options.OptionException;
import org.setwise.rules.onepass.Intervals;
import org.setwise.rules.scoring.Thresholds;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

class OnePassLearnerTest {
  private static final OnePassOptions COUNTS = new OnePassOptions(false, 0, true);

  private static final Dataset MESSAGES =
      Dataset.of(
          Table.of(TextColumn.of("t", "win win cash", "win now", "see you now")),
          NominalColumn.of("class", "spam", "spam", "ham"));

  @Test
  void aStrengthSetsRowsAgainstExpectation() {
    // Spam holds 4 of the 7 values; "win" is in 2 rows, both spam.
    Rule win = rule(learn(MESSAGES), "t has \"win\"");
    double expected = 2 * 4.0 / 7;
    double perturbation = (2 - expected) / (2 + expected + 2);
    assertThat(win.strength(0))
        .isCloseTo(Math.log((1 + perturbation) / (1 - perturbation)), within(1e-4));
    assertThat(win.strength(1)).isCloseTo(Math.log(1 / (2 * 3.0 / 7 + 1)), within(1e-4));
    assertThat(win.support()).isEqualTo(2);
    assertThat(learn(MESSAGES).outcomes().get(1).base()).isCloseTo(Math.log(1.0 / 3), within(1e-4));
  }

  @Test
  void alphaDropsWeakStrengths() {
    // Only "win" against ham reaches it: (6/7) / (6/7 + 2) = 0.3.
    RuleModel model = OnePassLearner.learn(MESSAGES, new OnePassOptions(false, 0.25), Run.single());
    assertThat(model.rules().stream().map(model::describe))
        .containsExactly("IF t has \"win\" THEN ham -0.619  (2 rows, 0% ham)");
    assertThatThrownBy(() -> new OnePassOptions(false, 1.5)).isInstanceOf(OptionException.class);
  }

  @Property(tries = 15, seed = "1")
  void supportIsTheWeightOfTheRowsThatMeetARule(@ForAll long seed) {
    Dataset data = new RandomData(seed).dataset(40, true);
    NominalColumn classes = data.requireClasses();
    List<Rule> rules = OnePassLearner.learn(data, COUNTS, Run.single()).rules();
    assertThat(rules).isNotEmpty();
    for (Rule rule : rules) {
      double[] covered = new double[3];
      for (int row = 0; row < data.rows(); row++) {
        if (!classes.isMissing(row) && SlowRules.holds(rule, data.features(), row)) {
          covered[classes.code(row)] += data.features().weight(row);
        }
      }
      assertThat(rule.support()).isCloseTo(Arrays.stream(covered).sum(), within(1e-5));
      assertThat(rule.supportInClass()).isCloseTo(covered[rule.leadingClass()], within(1e-5));
    }
  }

  @Property(tries = 3, seed = "2")
  void storageRowOrderAndThreadsChangeNothing(@ForAll long seed) {
    Dataset data = new RandomData(seed).dataset(4500, true);
    RuleModel model = learn(data);
    assertThat(learn(RandomData.sparse(data))).isEqualTo(model);
    assertThat(learn(data.select(IntStream.range(0, 4500).map(row -> 4499 - row).toArray())))
        .isEqualTo(model);
    assertThat(OnePassLearner.learn(data, OnePassOptions.DEFAULTS, Run.of(2))).isEqualTo(model);
  }

  @Test
  void onRequestAWeightOfTwoIsTwoCopies() {
    Dataset data = new RandomData(3).dataset(60, true);
    double[] weights = IntStream.range(0, 60).mapToDouble(row -> row % 3).toArray();
    double[] ones = IntStream.range(0, 60).mapToDouble(row -> 1).toArray();
    int[] copies =
        IntStream.range(0, 60).flatMap(row -> IntStream.range(0, row % 3).map(at -> row)).toArray();
    assertThat(
            OnePassLearner.learn(
                Dataset.of(data.features().withWeights(weights), data.requireClasses()),
                COUNTS,
                Run.single()))
        .isEqualTo(
            learn(
                Dataset.of(data.features().withWeights(ones), data.requireClasses())
                    .select(copies)));
  }

  @Property(tries = 100, seed = "4")
  void intervalsAreThoseThatSortingGives(@ForAll long seed) {
    Random random = new Random(seed);
    int distinct = 2 + random.nextInt(60);
    double[] values =
        random.ints(1 + random.nextInt(90), -1, distinct).mapToDouble(v -> v - 0.5).toArray();
    double[] sorted = Arrays.stream(values).sorted().toArray();
    TreeSet<Double> present = new TreeSet<>(Arrays.stream(values).boxed().toList());
    TreeSet<Double> expected = new TreeSet<>();
    for (int tenth = 1; tenth < 10; tenth++) {
      double rank = sorted.length * (double) tenth / 10;
      double value = sorted[(int) rank];
      double start = Arrays.stream(values).filter(other -> other < value).count();
      double end = Arrays.stream(values).filter(other -> other <= value).count();
      Double before = present.lower(value);
      Double after = present.higher(value);
      if (before != null && (after == null || rank - start <= end - rank)) {
        expected.add(Thresholds.between(Field.numeric("x"), before, value));
      } else if (after != null) {
        expected.add(Thresholds.between(Field.numeric("x"), value, after));
      }
    }
    double[] ones = Arrays.stream(values).map(value -> 1).toArray();
    assertThat(Intervals.byColumn(Table.of(NumericColumn.of("x", values)), ones, Run.single())[0])
        .containsExactly(expected.stream().mapToDouble(Double::doubleValue).toArray());
  }

  @Test
  void aMostlyZeroColumnIsPresentOrNotEvenWhenAlone() {
    Table flag = Table.of(NumericColumn.of("flag", 0, 0, 0, 0, 0, 0, 1, 7, 2, 1));
    NominalColumn classes =
        NominalColumn.of("class", "a", "a", "a", "a", "a", "a", "b", "b", "b", "b");
    RuleModel model = learn(Dataset.of(flag, classes));
    assertThat(model.rules().stream().map(Rule::premise)).containsExactly("flag > 0");
    Predictions predictions = model.predict(flag, Run.single());
    assertThat(IntStream.range(0, 10).map(predictions::predicted).toArray())
        .containsExactly(classes.codes());
  }

  @Test
  void infiniteMeasurementsFallInTheOuterIntervals() {
    double far = Double.POSITIVE_INFINITY;
    Table table = Table.of(NumericColumn.of("x", -far, -far, 1, 1, far, far));
    NominalColumn classes = NominalColumn.of("class", "a", "a", "b", "b", "c", "c");
    RuleModel model = ModelFile.fromJson(ModelFile.toJson(learn(Dataset.of(table, classes))));
    assertThat(IntStream.range(0, 6).map(model.predict(table, Run.single())::predicted).toArray())
        .containsExactly(classes.codes());
  }

  @Property(tries = 20, seed = "5")
  void updatingJoiningAndReloadingGiveTheBatchModel(@ForAll long seed, @ForAll boolean raw) {
    Dataset data = new RandomData(seed).dataset(90, !raw);
    NominalColumn classes = data.requireClasses();
    List<ValueCounts> parts = new ArrayList<>();
    for (int part = 0; part < 3; part++) {
      ValueCounts counts = new ValueCounts(data.features().schema(), classes.field(), raw, true);
      for (int row = part; row < data.rows(); row += 3) {
        counts.add(data.features().row(row), classes.code(row));
      }
      parts.add(CountsFile.fromJson(CountsFile.toJson(counts)));
    }
    ValueCounts joined = parts.get(2);
    joined.add(parts.get(0));
    joined.add(parts.get(1));
    RuleModel batch = OnePassLearner.learn(data, new OnePassOptions(raw, 0.1, true), Run.single());
    assertThat(joined.model(0.1, Run.single())).isEqualTo(batch);
    Table queries = new RandomData(seed + 1).dataset(10, !raw).features();
    for (int row = 0; row < queries.rows(); row++) {
      assertThat(joined.probabilities(queries.row(row), 0.1))
          .containsExactly(batch.probabilities(queries.row(row)));
    }
  }

  @Test
  void aRefusedRowLeavesTheCountsAsTheyWere() {
    List<Column> columns = List.of(TextColumn.of("t", "one", "two"), NumericColumn.of("n", 1, -1));
    Table table = new Table(columns, 2);
    Field classField = Field.nominal("class", List.of("a", "b"));
    ValueCounts counts = new ValueCounts(table.schema(), classField, true, false);
    counts.add(table.row(0), 0);
    String before = CountsFile.toJson(counts);
    assertThatThrownBy(() -> counts.add(table.row(1), 1))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("column 'n', row 2");
    assertThat(CountsFile.toJson(counts)).isEqualTo(before);
    assertThatThrownBy(() -> counts.add(new ValueCounts(table.schema(), classField, false, false)))
        .isInstanceOf(InputException.class);
  }

  private static RuleModel learn(Dataset data) {
    return OnePassLearner.learn(data, OnePassOptions.DEFAULTS, Run.single());
  }

  private static Rule rule(RuleModel model, String premise) {
    return model.rules().stream()
        .filter(rule -> rule.premise().equals(premise))
        .findFirst()
        .orElseThrow();
  }
}
