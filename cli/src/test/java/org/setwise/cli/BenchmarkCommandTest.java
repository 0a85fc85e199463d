package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.cli.contest.Score;
import weka.classifiers.Evaluation;
import weka.classifiers.bayes.NaiveBayes;
import weka.classifiers.rules.JRip;
import weka.core.Instances;

class BenchmarkCommandTest {
  @TempDir Path folder;

  @Test
  void agreesWithWekasOwnEvaluationOfTheCreditData() throws Exception {
    Instances credit =
        new Instances(
            new InputStreamReader(
                Instances.class.getResourceAsStream(
                    "/weka/gui/knowledgeflow/templates/credit-g.arff"),
                StandardCharsets.UTF_8));
    credit.setClassIndex(credit.numAttributes() - 1);
    Evaluation weka = new Evaluation(credit);
    weka.crossValidateModel(new NaiveBayes(), credit, 3, new Random(1));

    Path report = folder.resolve("report.html");
    List<NamedCsvRecord> rows =
        Call.csv("benchmark", "--folds", 3, "--against", "NaiveBayes,JRip", "--report", report);
    // JRip's rules depend on the order of the training rows.
    Evaluation ripper = new Evaluation(credit);
    ripper.crossValidateModel(new JRip(), credit, 3, new Random(1));
    assertThat(number(row(rows, "JRip"), "macro_f1"))
        .isCloseTo(ripper.unweightedMacroFmeasure(), within(1e-9));
    NamedCsvRecord row = row(rows, "NaiveBayes");
    assertThat(number(row, "accuracy")).isCloseTo(weka.pctCorrect(), within(1e-9));
    assertThat(number(row, "macro_f1")).isCloseTo(weka.unweightedMacroFmeasure(), within(1e-9));
    assertThat(number(row, "log_loss"))
        .isCloseTo(weka.SFMeanSchemeEntropy() * Math.log(2), within(1e-9));
    assertThat(report).content().contains("<svg", "NaiveBayes", "BoostedPerturbationRules");
  }

  @Test
  void aPeerThatCannotGoOnIsShownAndTheRestFinish() {
    String endless = "MultilayerPerceptron -N 100000000";
    List<NamedCsvRecord> rows =
        Call.csv(
            "benchmark",
            "--folds",
            2,
            "--time-limit",
            3,
            "--against",
            endless + ",LinearRegression,ZeroR");
    assertThat(row(rows, endless).getField("verdict")).isEqualTo("over the time limit of 3 s");
    assertThat(row(rows, "LinearRegression").getField("verdict")).isEqualTo("cannot take the data");
    assertThat(number(row(rows, "ZeroR"), "accuracy")).isEqualTo(70);
  }

  @Test
  void aTestFileIsMatchedByNameAndMayHoldNewWordsAndLabels() throws Exception {
    Path train =
        Files.writeString(
            folder.resolve("train.tsv"),
            "label\ttext\n" + "farm\twheat is in\nschool\tclass is in\n".repeat(10));
    Path test =
        Files.writeString(
            folder.resolve("test.csv"),
            "text,label\nnew class,school\nold wheat,farm\nmore wheat,farm\nships,port\n");
    List<NamedCsvRecord> rows = Call.csv("benchmark", train, "--test", test);
    for (String name : List.of("PerturbationRules", "NaiveBayesMultinomial", "J48", "SMO")) {
      assertThat(number(row(rows, name), "accuracy")).as(name).isEqualTo(75);
    }
  }

  @Test
  void theTTestWidensTheVarianceForOverlappingTrainingSets() {
    // Differences 1, 2, 3: t = 2 / sqrt((1/3 + 1/2) * 1), and with two degrees of freedom
    // p = 1 - t / sqrt(2 + t * t).
    double t = 2 / Math.sqrt(1.0 / 3 + 0.5);
    assertThat(score(81, 82, 83).pValue(score(80, 80, 80)))
        .isCloseTo(1 - t / Math.sqrt(2 + t * t), within(1e-9));
  }

  @Test
  void anUnknownSchemeIsAWrongCall() {
    Call call = Call.of("benchmark", "--against", "J49");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("J49").hasLineCount(1);
  }

  private static Score score(double... accuracies) {
    return new Score(0, 0, 0, 0, 0, 0, 0, accuracies, 0.5);
  }

  private static NamedCsvRecord row(List<NamedCsvRecord> rows, String classifier) {
    return rows.stream()
        .filter(row -> row.getField("classifier").equals(classifier))
        .findFirst()
        .orElseThrow();
  }

  private static double number(NamedCsvRecord row, String column) {
    return Double.parseDouble(row.getField(column));
  }
}
