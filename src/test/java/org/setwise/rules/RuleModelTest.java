package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.setwise.rules.Explanation.ClassScore;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Column;
import org.setwise.table.Dataset;
import org.setwise.table.Dates;
import org.setwise.table.Field;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;

class RuleModelTest {
  private static final Dataset SHAPES =
      Dataset.of(
          Table.of(
              NominalColumn.of("colour", "red", "dark blue"),
              NumericColumn.of("size", 3, 9),
              NumericColumn.of("unused", 1, 2)),
          NominalColumn.of("class", "yes", "no"));
  private static final Field COLOUR = SHAPES.features().schema().field(0);
  private static final Field SIZE = SHAPES.features().schema().field(1);
  private static final RuleModel MODEL =
      RuleModel.of(
          "boosted",
          SHAPES,
          new double[] {0.25, 0},
          List.of(
              Rule.of(
                  List.of(Condition.noneOf(COLOUR, List.of("red"))),
                  pair(0, 0.5),
                  pair(1, 3),
                  false),
              Rule.of(
                  List.of(Condition.atMost(SIZE, 5), Condition.above(SIZE, 2)),
                  pair(1.5, -0.25),
                  pair(1, 0),
                  false)),
          Scoring.sum());

  @Property(tries = 60, seed = "1")
  void theIndexAgreesWithTryingEveryRule(@ForAll long seed) {
    RandomData random = new RandomData(seed);
    Dataset data = random.dataset(25, true);
    RuleModel model = random.model(data, seed % 4 == 0 ? 300 : 30);
    Table sparse = RandomData.sparse(data).features();
    for (int row = 0; row < data.rows(); row++) {
      double[] scores = model.scores(data.features().row(row));
      assertThat(scores)
          .containsExactly(SlowRules.scores(model, data.features(), row), within(1e-9));
      assertThat(model.scores(sparse.row(row))).containsExactly(scores);
    }
  }

  @Property(tries = 30, seed = "2")
  void anExplanationHasEveryRuleThatHoldsAndGivesTheProbabilities(@ForAll long seed) {
    RandomData random = new RandomData(seed);
    Dataset data = random.dataset(10, true);
    RuleModel model = random.model(data, 60);
    boolean byMaximum = model.scoring().kind() == Scoring.Kind.MAXIMUM;
    for (int row = 0; row < data.rows(); row++) {
      Explanation explanation = model.explain(data.features().row(row), row % 3);
      assertThat(explanation.label()).isEqualTo(model.classes().get(row % 3));
      int index = row;
      assertThat(explanation.rules())
          .containsExactlyInAnyOrderElementsOf(
              model.rules().stream()
                  .filter(rule -> SlowRules.holds(rule, data.features(), index))
                  .toList());
      DoubleUnaryOperator odds = byMaximum ? score -> score : Math::exp;
      double all = explanation.classes().stream().mapToDouble(ClassScore::score).map(odds).sum();
      for (ClassScore each : explanation.classes()) {
        List<Double> amounts = new ArrayList<>(each.amounts());
        Collections.reverse(amounts);
        assertThat(amounts.stream().reduce(each.base(), byMaximum ? Math::max : Double::sum))
            .isEqualTo(each.score());
        assertThat(odds.applyAsDouble(each.score()) / all)
            .isCloseTo(each.probability(), within(1e-8))
            .isCloseTo(
                model
                    .probabilities(data.features().row(row))[model.classes().indexOf(each.label())],
                within(1e-8));
      }
    }
  }

  @Property(tries = 10, seed = "3")
  void aBatchIsMatchedByNameOnAnyNumberOfThreads(@ForAll long seed) {
    RandomData random = new RandomData(seed);
    Dataset data = random.dataset(80, true);
    RuleModel model = random.model(data, 5);
    List<Column> reversed = new ArrayList<>(data.features().columns());
    Collections.reverse(reversed);
    Predictions batch = model.predict(data.features().withColumns(reversed), Run.of(3));
    for (int row = 0; row < data.rows(); row++) {
      assertThat(batch.probabilities()[row])
          .containsExactly(model.probabilities(data.features().row(row)));
    }
  }

  @Test
  void probabilitiesAreTheSoftmaxAndAnUnseenLabelDiffers() {
    Table query = Table.of(NumericColumn.of("size", 5), NominalColumn.of("colour", "green"));
    Predictions predictions = MODEL.predict(query, Run.single());
    assertThat(predictions.probability(0, 0))
        .isCloseTo(1 / (1 + Math.exp(0.25 - 1.75)), within(1e-12));
    assertThat(predictions.predicted(0)).isZero();
  }

  @Test
  void aColumnThatTheRulesUseMustBeThere() {
    assertThatThrownBy(() -> MODEL.predict(Table.of(NumericColumn.of("size", 5)), Run.single()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("'colour'");
  }

  @Test
  void predictingStopsWhenCancelled() {
    Run cancelled =
        Run.of(
            1,
            new Run.Listener() {
              @Override
              public boolean cancelled() {
                return true;
              }
            });
    assertThatThrownBy(() -> MODEL.predict(SHAPES.features(), cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void theListingPutsTheStrongestFirst() {
    assertThat(MODEL.toString())
        .isEqualTo(
            """
            Perturbation rules (boosted) for class: 2 rules, 3 conditions
            A class scores its base plus the strengths of the rules that hold.

            BASE yes +0.250  (1 row)
            BASE no +0.000  (1 row)

            IF 2 < size <= 5 THEN yes +1.500, no -0.250  (1 row, 100% yes)
            IF colour != red THEN no +0.500  (4 rows, 75% no)
            """);
    assertThat(MODEL.listing(1)).endsWith("100% yes)\n... and 1 weaker rule\n");
    assertThat(MODEL.explain(SHAPES.features().row(0)))
        .hasToString(
            """
            yes (probability 0.881)
                  yes       no
               +0.250   +0.000  base
               +1.500   -0.250  IF 2 < size <= 5
               +1.750   -0.250  score
                0.881    0.119  probability: each one's share of exp(score)\
            """);
  }

  @Test
  void conditionsPrintInTheUsersUnitsAndQuoteWhatCouldMislead() {
    Field day = Field.date("due date", "dd.MM.yyyy");
    assertThat(Condition.above(day, Dates.parse("01.03.2020", "dd.MM.yyyy")).orIsMissing())
        .hasToString("(\"due date\" > 01.03.2020 or missing)");
    assertThat(Condition.noneOf(COLOUR, List.of("red", "dark blue")))
        .hasToString("colour not in {\"dark blue\", red}");
    assertThat(Condition.oneOf(Field.nominal("a=b", List.of("\"\n")), List.of("\"\n")))
        .hasToString("\"a=b\" = \"\\\"\\n\"");
    assertThat(Condition.lacks(Field.text("body"), "crude oil"))
        .hasToString("body lacks \"crude oil\"");
  }

  private static double[] pair(double first, double second) {
    return new double[] {first, second};
  }
}
