package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;

class ExplainTest {

  @TempDir private Path folder = Path.of("");

  @Test
  void rulesAgainstThePredictionAreListed() throws IOException {
    Path model = train(Cases.file("churn.csv"), "boosted");
    JsonNode row = json(model, Cases.file("churn-one.csv")).get(0);
    assertThat(row.get("explanation"))
        .map(rule -> rule.asText().replaceAll("[0-9.]+\\)$", ""))
        .containsExactly("contract = \"Two year\" (+", "tenure <= 11 (-", "10 < tenure <= 11 (-");
    assertThat(row.get("contributions")).hasSize(3).allMatch(JsonNode::isNumber);
    assertThat(1 / (1 + Math.exp(-sum(row, ""))))
        .isCloseTo(row.get("probability").doubleValue(), within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(strings = {"boosted", "one-pass"})
  void withManyClassesThePrintedNumbersGiveTheProbability(String learner) throws IOException {
    Path data = SharedData.file("tables/segment.arff");
    Path model = train(data, learner);
    JsonNode rows = json(model, data);
    List<String> classes = List.of("brickface sky foliage cement window path grass".split(" "));
    String[] paragraphs = Call.of("predict", model, data, "--explain").out().split("\n\n", -1);
    assertThat(paragraphs).hasSize(2310);
    for (int at = 0; at < paragraphs.length; at++) {
      JsonNode row = rows.get(at);
      double all = classes.stream().mapToDouble(c -> Math.exp(sum(row, "(" + c + ")"))).sum();
      assertThat(Math.exp(sum(row, "(" + row.get("predicted").asText() + ")")) / all)
          .isCloseTo(row.get("probability").doubleValue(), within(1e-12));
      List<String> lines = paragraphs[at].lines().toList();
      assertThat(lines).hasSize(5 + row.get("explanation").size());
      double[] odds =
          Arrays.stream(lines.get(lines.size() - 2).replace("score", "").trim().split(" +"))
              .mapToDouble(score -> Math.exp(Double.parseDouble(score)))
              .toArray();
      assertThat(odds[0] / Arrays.stream(odds).sum())
          .isCloseTo(row.get("probability").doubleValue(), within(0.001));
    }
  }

  @Test
  void aBlankColumnThatTheRulesUseGetsANote() throws IOException {
    Path model = train(Cases.file("churn.csv"), "boosted");
    Path blank = Files.writeString(folder.resolve("new.csv"), "contract,tenure\nTwo year,\n");
    assertThat(Call.of("predict", model, blank).err()).contains("blank in every row", "tenure");
    assertThat(Call.of("predict", model, blank, "--explain").err()).contains("blank in every row");
    assertThat(Call.of("predict", model, Cases.file("churn-one.csv")).err()).isEmpty();
  }

  private Path train(Path data, String learner) {
    Path model = folder.resolve("model.json");
    Call.csv("train", data, "--learner", learner, "--model", model);
    return model;
  }

  private static JsonNode json(Path model, Path data) throws IOException {
    return new ObjectMapper()
        .readTree(Call.of("predict", model, data, "--explain", "--format", "json").out());
  }

  private static double sum(JsonNode row, String suffix) {
    double score = row.get("base" + suffix).doubleValue();
    for (JsonNode amount : row.get("contributions" + suffix)) {
      score += amount.doubleValue();
    }
    return score;
  }
}
