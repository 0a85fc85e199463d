package org.setwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.setwise.rules.onepass.ClassMultisets;
import org.setwise.rules.onepass.Tally;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

/** The worked example of Krawczak and Szkatuła (2017), section 4.2. */
class PublishedRulesTest {
  private static final int[][] DOCUMENTS = {
    {3, 1, 2, 0, 0, 0}, {0, 0, 0, 1, 1, 3}, {0, 1, 0, 0, 0, 4}, {2, 0, 3, 1, 0, 1},
    {0, 0, 0, 1, 1, 2}, {1, 1, 2, 0, 0, 0}, {3, 0, 3, 0, 0, 0}, {0, 1, 0, 1, 1, 4},
    {3, 1, 4, 0, 0, 0}, {0, 0, 0, 0, 1, 4}
  };
  private static final NominalColumn GROUPS =
      NominalColumn.of("group", "g1", "g2", "g2", "g1", "g2", "g1", "g1", "g2", "g1", "g2");
  private static final int[] LEARNING_SET = {0, 1, 2, 3, 4, 5};
  private static final Dataset ALL =
      Dataset.of(
          new Table(IntStream.range(0, 6).mapToObj(PublishedRulesTest::keyword).toList(), 10),
          GROUPS);
  private static final RuleModel MODEL = learn(ALL.select(LEARNING_SET), 0.7);

  @Test
  void stepOneJoinsEachGroup() {
    List<Tally> tallies =
        ClassMultisets.of(
                ALL.select(LEARNING_SET), true, new double[ALL.features().width()][], Run.single())
            .tallies();
    assertThat(tallies.stream().mapToDouble(tally -> tally.amounts(0)[0]).toArray())
        .containsExactly(6, 2, 7, 1, 0, 1);
    assertThat(tallies.stream().mapToDouble(tally -> tally.amounts(0)[1]).toArray())
        .containsExactly(0, 1, 0, 2, 2, 9);
  }

  @Test
  void stepsTwoAndThreeRankTheElementaryMeasures() {
    String third = Double.toString(1.0 / 3);
    assertThat(rules(learn(ALL.select(LEARNING_SET), 0)))
        .containsExactly(
            "v1 > 0 g1 1.0",
            "v3 > 0 g1 1.0",
            "v5 > 0 g2 1.0",
            "v6 > 0 g2 0.8",
            "v2 > 0 g1 " + third,
            "v4 > 0 g2 " + third);
  }

  @Test
  void theRulesAreThoseOfTableOne() {
    assertThat(rules(MODEL))
        .containsExactly("v1 > 0 g1 1.0", "v3 > 0 g1 1.0", "v5 > 0 g2 1.0", "v6 > 0 g2 0.8");
    assertThat(learn(ALL.select(LEARNING_SET), 0.8).rules()).isEqualTo(MODEL.rules());
  }

  @Test
  void theFourthDocumentMatchesBothGroups() {
    assertThat(MODEL.scores(ALL.features().row(3))).containsExactly(1, 0.8);
  }

  @Test
  void allTenDocumentsAreRight() {
    Predictions predictions = MODEL.predict(ALL.features(), Run.single());
    assertThat(IntStream.range(0, 10).map(predictions::predicted).toArray())
        .containsExactly(GROUPS.codes());
  }

  @Test
  void textGivesTheStrengthsOfItsWordCounts() {
    String[] texts = new String[DOCUMENTS.length];
    Arrays.fill(texts, "");
    for (int row = 0; row < texts.length; row++) {
      for (int word = 0; word < 6; word++) {
        texts[row] += ("v" + (word + 1) + " ").repeat(DOCUMENTS[row][word]);
      }
    }
    Dataset text = Dataset.of(Table.of(TextColumn.of("t", texts)), GROUPS);
    assertThat(rules(learn(text.select(LEARNING_SET), 0.7)))
        .containsExactly(
            "t has \"v1\" g1 1.0",
            "t has \"v3\" g1 1.0",
            "t has \"v5\" g2 1.0",
            "t has \"v6\" g2 0.8");
  }

  @Test
  void tiesAndRowsThatMatchNothingGoToTheLargerClass() {
    RuleModel model =
        learn(
            Dataset.of(
                Table.of(TextColumn.of("t", "a", "b", "b")),
                NominalColumn.of("class", "small", "large", "large")),
            0.7);
    Predictions predictions =
        model.predict(Table.of(TextColumn.of("t", "a b", "c", "a")), Run.single());
    assertThat(IntStream.range(0, 3).map(predictions::predicted).toArray())
        .containsExactly(1, 1, 0);
  }

  @Test
  void aNegativeCountIsRefusedWithItsPlace() {
    Dataset data =
        Dataset.of(Table.of(NumericColumn.of("v", 1, -2)), NominalColumn.of("class", "a", "b"));
    assertThatThrownBy(() -> learn(data, 0.7))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("column 'v', row 2: -2 is not a count");
  }

  private static RuleModel learn(Dataset data, double alpha) {
    return OnePassLearner.learn(data, new OnePassOptions(true, alpha), Run.single());
  }

  private static List<String> rules(RuleModel model) {
    return model.rules().stream()
        .map(rule -> rule.premise() + " g" + (rule.leadingClass() + 1) + " " + rule.strength())
        .toList();
  }

  private static NumericColumn keyword(int index) {
    return NumericColumn.of(
        "v" + (index + 1), Arrays.stream(DOCUMENTS).mapToDouble(row -> row[index]).toArray());
  }
}
