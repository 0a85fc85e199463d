package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;

class TrainAndPredictTest {
  private static final Path KEYWORDS = SharedData.project("examples/keywords.csv");

  @TempDir private Path folder = Path.of("");

  @Test
  void thePapersExampleRunsFromItsFiles() {
    List<NamedCsvRecord> rules =
        Call.csv("train", KEYWORDS, "--learner", "as-published", "--model", model());
    assertThat(rules.get(0).getHeader()).startsWith("class", "rule", "strength");
    assertThat(rules.stream().map(rule -> String.join(" ", rule.getFields().subList(0, 4))))
        .containsExactly("g1 v1 > 0 1 3", "g1 v3 > 0 1 3", "g2 v5 > 0 1 2", "g2 v6 > 0 0.8 4");
    Path unseen = SharedData.project("examples/keywords-new.csv");
    assertThat(
            Call.csv("predict", model(), unseen).stream()
                .map(row -> row.getField("id") + row.getField("predicted")))
        .containsExactly("e7g1", "e8g2", "e9g1", "e10g2");
    assertThat(Call.of("predict", model(), unseen).err()).contains("4 of 4 rows");
    assertThat(Call.of("predict", model(), KEYWORDS, "--explain").out())
        .containsSubsequence(
            "e4: g1 (probability 0.556)\n",
            "+1.000        .  IF v1 > 0\n",
            ".   +0.800  IF v6 > 0\n",
            "+1.000   +0.800  score");
  }

  @ParameterizedTest
  @ValueSource(strings = {"boosted", "one-pass"})
  void columnsAreMatchedByName(String learner) throws IOException {
    trainOnCodes(learner);
    Path reordered = write("new.csv", "extra,amount,code\nx,5,02\ny,5,01\nz,5,01\n");
    List<NamedCsvRecord> rows = Call.csv("predict", model(), reordered);
    assertThat(rows.stream().map(row -> row.getField("predicted")))
        .containsExactly("no", "yes", "yes");
    assertThat(rows.get(0).getHeader())
        .containsExactly("id", "predicted", "probability", "p(yes)", "p(no)");
    Call lacking = Call.of("predict", model(), write("lacking.csv", "amount,extra\n5,x\n"));
    assertThat(lacking.status()).isEqualTo(1);
    assertThat(lacking.err()).contains("lacking.csv", "'code'");
    assertThat(Call.csv("predict", model(), write("empty.csv", "code,amount\n"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"boosted", "one-pass"})
  void contributionsAddUpToTheScore(String learner) throws IOException {
    Path data = SharedData.project("examples/loans.csv");
    Call.csv("train", data, "--learner", learner, "--model", model());
    JsonNode rows =
        new ObjectMapper()
            .readTree(Call.of("predict", model(), data, "--explain", "--format", "json").out());
    assertThat(rows.findValues("contributions")).anyMatch(list -> !list.isEmpty());
    for (JsonNode row : rows) {
      double score = row.get("base").asDouble();
      for (JsonNode contribution : row.get("contributions")) {
        score += contribution.asDouble();
      }
      assertThat(score).isEqualTo(row.get("score").asDouble());
      assertThat(row.get("explanation")).hasSameSizeAs(row.get("contributions"));
      assertThat(row.get("p(" + row.get("predicted").asText() + ")").asDouble())
          .isCloseTo(row.get("probability").asDouble(), within(0.0));
    }
  }

  @Test
  void manyRowsKeepTheirOrderOnTwoThreads() throws IOException {
    trainOnCodes("one-pass");
    Path many = write("many.csv", "code,amount\n" + "01,1\n02,1\n02,1\n".repeat(3000));
    List<NamedCsvRecord> rows = Call.csv("predict", model(), many, "--threads", 2);
    assertThat(rows).hasSize(9000);
    for (int row = 0; row < rows.size(); row++) {
      assertThat(rows.get(row).getFields()).startsWith("" + (row + 1), row % 3 == 0 ? "yes" : "no");
    }
  }

  @Test
  void maxRulesLimitsTheModel() {
    Path credit = SharedData.file("tables/credit-g.arff");
    assertThat(Call.csv("train", credit, "--max-rules", 3)).hasSizeBetween(1, 3);
  }

  @Test
  void wrongCallsAndFilesAreNamed() throws IOException {
    assertThat(Call.of("train", KEYWORDS, "--alpha", 0.5).status()).isEqualTo(2);
    assertThat(Call.of("train", KEYWORDS, "--learner", "one-pass", "--alpha", 2).status())
        .isEqualTo(2);
    assertThat(Call.of("train", KEYWORDS, "--learner", "one-pass", "--max-rules", 2).status())
        .isEqualTo(2);
    Path data = write("data.csv", "x,class\n1,a\n");
    assertThat(Call.of("train", data, "--model", data).err()).contains("overwrite");
    assertThat(Call.of("train", write("none.csv", "x,class\n")).err()).contains("nothing to learn");
    Call swapped = Call.of("predict", data, model());
    assertThat(swapped.status()).isEqualTo(1);
    assertThat(swapped.err()).contains("data.csv: this is not a Setwise model");
    Path binary = Files.write(folder.resolve("weka.model"), new byte[] {(byte) 0xAC, (byte) 0xED});
    assertThat(Call.of("predict", binary, data).err()).contains("not a Setwise model");
  }

  private void trainOnCodes(String learner) throws IOException {
    Path data =
        write(
            "codes.csv",
            "code,amount,class\n" + "01,1,yes\n02,1,no\nX,2,no\n01,2,yes\n".repeat(10));
    Call.csv("train", data, "--learner", learner, "--model", model());
  }

  private Path model() {
    return folder.resolve("model.json");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
