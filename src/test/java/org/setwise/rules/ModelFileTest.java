package org.setwise.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.setwise.SharedData;
import org.setwise.run.InputException;
import org.setwise.run.Run;
import org.setwise.table.Dataset;
import org.setwise.table.NominalColumn;
import org.setwise.table.NumericColumn;
import org.setwise.table.Table;
import org.setwise.table.TextColumn;

class ModelFileTest {
  private static final Path FIXTURE =
      SharedData.project("src/test/resources/org/setwise/rules/model-version-1.json");
  private static final Table LOANS =
      Table.of(
          NumericColumn.of("amount", 2500.5, Double.NaN),
          NominalColumn.of("opened", "2020-01-01", "2020-01-02"),
          NominalColumn.of("purpose", "car", "other"),
          TextColumn.of(
              "note", "a b c d e f g h i j k l m n late payment", "settled late payment"));
  private static final List<String> SPLINTERS =
      List.of(
          "{",
          "}",
          "[",
          "]",
          "\"",
          ",",
          ":",
          "null",
          "true",
          "-1",
          "1e999",
          "1e300",
          "0",
          "[]",
          "{}",
          "\"\"",
          "\"text\"",
          "\"note\"",
          "\"no\"",
          "\"maximum\"",
          "\"has\"",
          "\\",
          " ",
          "'");

  @Test
  void aVersionOneFileStillPredicts() {
    RuleModel model = ModelFile.read(FIXTURE);
    Table rows = LOANS.alignTo(model.schema());
    // The first note has 16 words, so its rule counts sqrt(4/16) of 2.
    assertThat(model.scores(rows.row(0))).containsExactly(0.5 + 1, -0.5 + 1 - 0.25);
    assertThat(model.scores(rows.row(1))).containsExactly(0.5 - 0.125, -0.5 + 0.75);
    assertThat(model.rules().get(2).premise())
        .isEqualTo("(opened > 2020-01-01 or missing) AND purpose != home");
  }

  @Test
  void theWriterKeepsTheFixturesLayout() throws IOException {
    String instant = "\"value\": \\d{13}";
    assertThat(ModelFile.toJson(ModelFile.read(FIXTURE)).replaceAll(instant, ""))
        .isEqualToNormalizingNewlines(Files.readString(FIXTURE).replaceAll(instant, ""));
  }

  @Property(tries = 30, seed = "1")
  void anyModelReadsBackEqual(@ForAll long seed) throws IOException {
    RandomData random = new RandomData(seed);
    RuleModel model = random.model(random.dataset(5, true), 20);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ModelFile.write(model, bytes);
    assertThat(ModelFile.read(new ByteArrayInputStream(bytes.toByteArray()))).isEqualTo(model);
  }

  @Test
  void aFileMayBeZippedOrSavedOnWindows(@TempDir Path folder) throws IOException {
    RuleModel model = ModelFile.read(FIXTURE);
    ModelFile.write(model, folder.resolve("model.json.gz"));
    assertThat(ModelFile.read(folder.resolve("model.json.gz"))).isEqualTo(model);
    String windows = (char) 0xFEFF + ModelFile.toJson(model).replace("\n", "\r\n");
    assertThat(ModelFile.read(Files.writeString(folder.resolve("w.json"), windows)))
        .isEqualTo(model);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "version": 1      | "version": 2       | format version 2, and this release of Setwise reads version 1
          setwise-rules     | other              | this is not a Setwise model
          "support": 70}    | "support": 70      | line 9: the model is damaged
          "no": 0.75        | "maybe": 0.75      | line 20: there is no class 'maybe'
          "value": 1000     | "value": "1000"    | line 19: "if": item 1: "value": expected a number, not "1000"
          "test": "differs" | "test": "above"    | line 20: "if": item 2: the test 'above' does not apply to the nominal column 'purpose'
          ["home"]          | ["boat"]           | line 20: "if": item 2: column 'purpose' has no label 'boat'
          "name": "opened"  | "name": "amount"   | "columns": item 2: there are two columns 'amount'
          "support": 12,    | ``                 | line 18: "support" is missing
          "rules"           | "laws"             | the list 'rules' is missing
          """)
  void aDamagedFileIsRefusedWithItsPlace(
      String good, String bad, String message, @TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("m.json"), Files.readString(FIXTURE).replace(good, bad));
    assertThatThrownBy(() -> ModelFile.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(message);
  }

  @Test
  void aFileCutShortAnywhereIsRefused() throws IOException {
    String whole = Files.readString(FIXTURE, UTF_8).strip();
    for (int length = 0; length < whole.length(); length += 7) {
      String start = whole.substring(0, length);
      assertThatThrownBy(() -> ModelFile.fromJson(start)).isInstanceOf(InputException.class);
    }
    assertThatThrownBy(() -> ModelFile.fromJson("{\"a\": " + "[".repeat(100_000)))
        .isInstanceOf(InputException.class);
  }

  @Test
  void anyEditGivesAWorkingModelOrAnInputError() throws IOException {
    fuzz(Files.readString(FIXTURE), ModelFile::fromJson, LOANS);
  }

  @Test
  void anyEditOfCountsGivesAWorkingModelOrAnInputError() {
    Dataset data = new RandomData(1).dataset(4, false);
    for (boolean raw : new boolean[] {true, false}) {
      fuzz(
          CountsFile.toJson(RandomData.stream(data, raw)),
          json -> CountsFile.fromJson(json).model(0, Run.single()),
          data.features());
    }
  }

  private static void fuzz(String good, Function<String, RuleModel> reader, Table queries) {
    long end = System.nanoTime() + Long.getLong("setwise.fuzz.seconds", 0) * 500_000_000L;
    List<String> pieces = List.of(good.split("(?<=[,:\\[{])|(?=[,}\\]])", -1));
    Random random = new Random(1);
    int accepted = 0;
    for (int round = 0; round < 1500 || System.nanoTime() < end; round++) {
      String[] edited = pieces.toArray(String[]::new);
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        List<String> source = random.nextBoolean() ? SPLINTERS : pieces;
        edited[random.nextInt(edited.length)] = source.get(random.nextInt(source.size()));
      }
      String json = String.join("", edited);
      Throwable failure = catchThrowable(() -> use(reader.apply(json), queries));
      if (failure == null) {
        accepted++;
      } else {
        assertThat(failure).as(json).isInstanceOf(InputException.class);
      }
    }
    assertThat(accepted).isPositive();
  }

  private static void use(RuleModel model, Table queries) {
    assertThat(model.toString()).contains("rule");
    for (double[] probabilities : model.predict(queries, Run.single()).probabilities()) {
      assertThat(Arrays.stream(probabilities).sum()).isBetween(0.999, 1.001);
    }
  }
}
