package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.Setwise;
import org.setwise.analysis.Dendrograms;
import org.setwise.analysis.ObjectOptions;
import org.setwise.analysis.RuleLearning;
import org.setwise.analysis.RulePrediction;
import org.setwise.io.ResultWriter;
import org.setwise.multiset.MultisetOptions;
import org.setwise.multiset.WordUse;
import org.setwise.neighbours.NeighbourIndex;
import org.setwise.options.OptionException;
import org.setwise.rough.ColumnSettings;
import org.setwise.rough.ToleranceSettings;
import org.setwise.rules.RuleModel;
import org.setwise.rules.boost.BoostOptions;
import org.setwise.run.InputException;
import org.setwise.table.ResultRow;
import org.setwise.table.ResultTable;
import org.setwise.table.Roles;
import org.setwise.table.Table;

/** Each method of {@link Setwise} gives what its command prints. */
final class EntryPointTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("setwise.root"), "examples");
  private static final Path LOANS = EXAMPLES.resolve("loans.csv");

  @TempDir Path folder;

  @Test
  void trainsAndPredicts() throws IOException {
    Path saved = folder.resolve("model.json");
    Table loans = Setwise.read(LOANS);
    RuleModel model = Setwise.train(loans, BoostOptions.MAX_RULES.is(4));
    assertPrints(RuleLearning.table(model), "train", LOANS, "--max-rules=4", "--model", saved);
    assertPrints(Setwise.predict(model, loans), "predict", saved, LOANS);
    assertPrints(
        Setwise.predict(model, LOANS, RulePrediction.Options.EXPLAIN.is(true)),
        "predict",
        saved,
        LOANS,
        "--explain");
  }

  @Test
  void aFileToPredictIsReadWithTheModelsTypes() throws IOException {
    Path train =
        Files.writeString(
            folder.resolve("a.csv"), "code,class\n" + "1.10,x\n1.1,y\nB,y\n".repeat(20));
    RuleModel model = Setwise.train(Setwise.read(train, Roles.NOMINAL.is(List.of("code"))));
    Path asked = Files.writeString(folder.resolve("b.csv"), "code\n1.10\n1.1\n");
    assertThat(Setwise.predict(model, asked).column("predicted")).containsExactly("x", "y");
  }

  @Test
  void theOtherTasks() throws IOException {
    Path cafes = EXAMPLES.resolve("cafes.csv");
    Path animals = EXAMPLES.resolve("animals.csv");
    Path trees = EXAMPLES.resolve("karonski-palka.nwk");
    Path notes = EXAMPLES.resolve("notes.csv");
    Table loans = Setwise.read(LOANS);
    assertPrints(Setwise.neighbours(loans, NeighbourIndex.K.is(2)), "neighbours", LOANS, "-k=2");
    assertPrints(
        Setwise.dendrograms(Setwise.read(cafes), Dendrograms.Options.CLUSTERS.is(3)).clusters(),
        "dendrograms",
        cafes,
        "-k=3",
        "--show=clusters");
    assertPrints(
        Setwise.compareClusterings(List.of(animals)).distances(), "compare-clusterings", animals);
    assertPrints(Setwise.compareTrees(List.of(trees)).distances(), "compare-trees", trees);
    assertPrints(
        Setwise.approximate(
                loans,
                ToleranceSettings.LAMBDA.is(0.7),
                ColumnSettings.LAMBDA.is(Map.of("debt", 0.5)))
            .classes(),
        "approximate",
        LOANS,
        "--lambda=0.7",
        "--lambda=debt=0.5");
    assertPrints(Setwise.reduct(loans).table(), "reduct", LOANS);
    assertPrints(
        Setwise.search(Setwise.read(notes), "flat tyre"), "search", notes, "--query=flat tyre");
  }

  @Test
  void aSettingOfAnotherTaskIsRefused() {
    assertThatThrownBy(() -> Setwise.train(Setwise.read(LOANS), ToleranceSettings.LAMBDA.is(0.5)))
        .isInstanceOf(OptionException.class)
        .hasMessageContaining("'lambda'");
  }

  @Test
  void rowsAreReadByNameAndType() throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), "id,text\na,red green\nb,red blue\n");
    ResultRow row =
        Setwise.neighbours(
                Setwise.read(file),
                MultisetOptions.WORDS.is(WordUse.COUNTS),
                ObjectOptions.EXPLAIN.is(true))
            .rows()
            .get(0);
    assertThat(row.text("id")).isEqualTo("b");
    assertThat(row.integer("rank")).isEqualTo(1);
    assertThat(row.number("rank")).isEqualTo(1);
    assertThat(row.number("distance")).isEqualTo(2.0 / 3);
    assertThat(row.list("forward_values")).containsExactly("green (1)");
    assertThatThrownBy(() -> row.number("id")).hasMessage("read column 'id' with text()");
    assertThatThrownBy(() -> row.number("distanse"))
        .hasMessageContaining("the nearest is 'distance'");

    ResultRow hit = Setwise.search(Setwise.read(file), "green").rows().get(0);
    assertThat(hit.flag("matched")).isTrue();
    assertThat(hit.isMissing("brought_in_by")).isTrue();
    assertThatThrownBy(() -> hit.text("brought_in_by")).isInstanceOf(InputException.class);
  }

  private static void assertPrints(ResultTable result, Object... call) throws IOException {
    StringWriter csv = new StringWriter();
    ResultWriter.write(result, ResultWriter.Format.CSV, csv);
    assertThat(csv.toString())
        .hasLineCount(result.rows().size() + 1)
        .isEqualTo(
            Call.of(Stream.concat(Stream.of(call), Stream.of("--format=csv")).toArray()).out());
  }
}
