package org.setwise.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.setwise.rules.OnePassLearner;
import org.setwise.rules.OnePassOptions;
import org.setwise.rules.RuleModel;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.Table;

class RulePredictionTest {
  private static final RuleModel MODEL =
      OnePassLearner.learn(
          Dataset.of(
              Table.of(
                  NominalColumn.of("colour", "red", "red", "blue", "blue"),
                  NominalColumn.of("size", "big", "big", "small", "small")),
              NominalColumn.of("class", "a", "a", "b", "b")),
          OnePassOptions.DEFAULTS,
          Run.single());

  /** The colour is blank in the last batch only, and the size in all. */
  private static final Dataset ROWS =
      Dataset.of(
          Table.of(
              NominalColumn.of("colour", "red", "blue", "blue", null),
              NominalColumn.of("size", null, null, null, null)),
          NominalColumn.of("class", "a", "b", "a", null));

  private static final List<Dataset> BATCHES =
      List.of(
          ROWS.select(new int[] {0}), ROWS.select(new int[] {1, 2}), ROWS.select(new int[] {3}));

  @Test
  void batchesGiveTheLinesOfTheWholeAndEachNoteOnce() {
    RulePrediction.Options options = new RulePrediction.Options(true);
    Run run = Run.of(2);
    assertThat(RulePrediction.run(MODEL, BATCHES.iterator(), options, run).rows())
        .containsExactlyElementsOf(RulePrediction.run(MODEL, ROWS, options, Run.single()).rows());
    assertNotes(run);
  }

  @Test
  void paragraphsAreNumberedAcrossBatches() {
    StringWriter text = new StringWriter();
    Run run = Run.single();
    RulePrediction.writeExplanations(MODEL, BATCHES.iterator(), text, run);
    assertThat(text.toString())
        .startsWith("1: a")
        .containsSubsequence("\n\n2: b", "\n\n3: b", "\n\n4: ");
    assertNotes(run);
  }

  private static void assertNotes(Run run) {
    assertThat(run.notes()).hasSize(2);
    assertThat(run.notes().get(0)).contains("blank", "size").doesNotContain("colour");
    assertThat(run.notes().get(1)).startsWith("2 of 3 rows");
  }
}
