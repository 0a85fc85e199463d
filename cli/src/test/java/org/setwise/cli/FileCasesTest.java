package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.setwise.SharedData;
import org.setwise.Surroundings;

/** Small files of the kinds that people have, under default settings. */
class FileCasesTest {
  @TempDir Path folder;

  @Test
  void aCustomerNumberDoesNotShapeClusters() {
    Object[] call = {
      "dendrograms", Cases.file("customer-id.csv"), "--linkages=ward", "-k2", "--show=clusters"
    };
    assertThat(column(Call.csv(call), "ward"))
        .isEqualTo(IntStream.range(0, 20).mapToObj(row -> "" + (1 + row % 2)).toList());
  }

  @Test
  void aSerialNumberMakesNoRulesUnlessItIsKept() {
    Path claims = Cases.file("claim-number.csv");
    assertThat(Call.csv("train", claims)).isEmpty();
    assertThat(Call.of("train", claims).err()).contains("'claim_number'", "--keep");
    assertThat(column(Call.csv("train", claims, "--keep", "claim_number"), "rule"))
        .isNotEmpty()
        .allMatch(rule -> rule.contains("claim_number"));
  }

  @Test
  void aQueryMayNameAnIdentifier() {
    assertThat(Call.csv("query", Cases.file("customer-id.csv"), "CustomerID <= 3")).hasSize(3);
  }

  @Test
  void rowsMayBeGroupedByAnIdentifier() {
    assertThat(Call.csv("distances", Cases.file("customer-id.csv"), "--group-by=CustomerID"))
        .hasSize(20 * 19 / 2);
  }

  @Test
  void identifiersOfRealTablesAreLeftOut() {
    Object[] titanic = {"approximate", SharedData.file("everyday/titanic.csv"), "--class=Survived"};
    assertThat(Call.of(titanic).err()).contains("'PassengerId', 'Ticket'");
    assertThat(Double.parseDouble(Call.csv(titanic).get(0).getField("quality")))
        .isBetween(0.25, 0.4);
    assertThat(
            column(
                Call.csv(
                    "train", SharedData.file("everyday/claims.csv.gz"), "--class=FraudFound_P"),
                "rule"))
        .isNotEmpty()
        .noneMatch(rule -> rule.contains("PolicyNumber"));
  }

  @Test
  void clusteringsComeInAnyTableFormat() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("runs"),
            "{\"a\": 0, \"b\": 0}\n".repeat(2) + "{\"a\": 0, \"b\": 1}\n{\"a\": 1, \"b\": 1}\n");
    assertThat(column(Call.csv("compare-clusterings", file), "distance")).containsExactly("0.5");
  }

  @Test
  void pricesAreNoClasses() {
    Call call = Call.of("train", Cases.file("prices.csv"));
    assertThat(call.status()).isOne();
    assertThat(call.err()).contains("'price' holds measurements");
  }

  @ParameterizedTest
  @CsvSource({
    "dst.csv, when",
    "iso-z.csv, created",
    "brackets.csv, profit",
    "null-none.csv, amount"
  })
  void timesAndNumbersAreCutNotListed(String file, String column) {
    assertThat(column(Call.csv("train", Cases.file(file)), "rule"))
        .isNotEmpty()
        .allMatch(rule -> rule.matches(".*" + column + " (<=|>) .*"));
  }

  @Test
  void aQueryComparesTimesWithAPlainDate() throws IOException {
    long later =
        Files.readAllLines(Cases.file("iso-z.csv")).stream()
            .filter(line -> line.matches("2024-1[12].*"))
            .count();
    assertThat(Call.csv("query", Cases.file("iso-z.csv"), "created >= 2024-11-01"))
        .hasSize((int) later);
  }

  @Test
  void fromCsvToCsvNoCellLosesAnything() throws IOException {
    String text =
        Files.readString(Cases.file("regions.csv"))
            + "007,\"$1,250.10\",?\n1.10,(4.50),1 Dec 2024\n";
    assertThat(converted("in.csv", text, "out.csv")).isEqualTo(text);
    assertThat(converted("in.csv", "a;b\n-1.250,50 €;=1+1\n2;x,y\n", "out.csv"))
        .isEqualTo("a,b\n-1250.50 €,'=1+1\n2,\"x,y\"\n");
    assertThat(converted("in.csv", Files.readString(Cases.file("regions.csv")), "out.arff"))
        .contains("{NA,EMEA,APAC}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"negative.csv", "escape.csv", "dst.csv"})
  void arffReadsBackAsItWasWritten(String file) throws IOException {
    String text = Files.readString(Cases.file(file));
    assertThat(converted("back.arff", converted(file, text, "out.arff"), "back.csv"))
        .isEqualTo(text);
  }

  @Test
  void arffIsTheSameValidFileInEveryLocale() throws Exception {
    String months = Files.readString(Cases.file("month.csv"));
    String negative = Files.readString(Cases.file("negative.csv"));
    for (Surroundings each : Surroundings.OTHERS) {
      assertThat(each.around(() -> converted("month.csv", months, "out.arff")))
          .contains("@attribute day date yyyy-MM-dd", "2024-12-01,a");
      assertThat(each.around(() -> converted("negative.csv", negative, "out.arff")))
          .endsWith("@data\n-1.5,a\n2,b\n-3,a\n");
    }
  }

  @Test
  void aStringThatSparseRowsLeaveOutIsEmpty() throws IOException {
    String header = "@relation r\n@attribute s string\n@attribute x numeric\n@data\n{1 5}\n";
    assertThat(converted("in.arff", header, "out.csv")).isEqualTo("s,x\n,5\n");
    assertThat(converted("in.arff", header + "{0 word}\n", "out.csv"))
        .isEqualTo("s,x\n,5\nword,0\n");
  }

  @Test
  void everyStartOfAnArffFileEndsInAnAnswer() throws IOException {
    assertThat(Call.of("train", Cases.file("cut-off.arff")).err())
        .contains("premature end of file");
    String text =
        "@relation r\n@attribute x numeric\n@attribute s string\n@attribute d date yyyy\n"
            + "@attribute c {a,'b c'}\n@data\n1,'t u',2020,a\n{0 2,3 'b c'},{2}\n";
    for (int length = 0; length < text.length(); length++) {
      Path file = Files.writeString(folder.resolve("part.arff"), text.substring(0, length));
      Call call = Call.of("convert", file, folder.resolve("out.arff"));
      assertThat(call.err()).as(text.substring(0, length)).matches("(setwise: .*part.arff.*\\R)?");
    }
  }

  @Test
  void controlCharactersAreShownAsText() throws IOException {
    Path model = folder.resolve("model.json");
    Call.of("train", Cases.file("escape.csv"), "--model", model);
    assertThat(Call.of("predict", model, Cases.file("escape.csv"), "--explain").out())
        .contains("\\u001b[31mr1", "r 3: ")
        .doesNotContain("\033");
    Path stray = Files.writeString(folder.resolve("stray.csv"), "x\n\033[2Jm\n");
    assertThat(Call.of("predict", model, stray).err()).contains("'\\u001b[2Jm' is not a number");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "json"})
  void theNameOfTheOutputGivesItsFormat(String format) {
    Path out = folder.resolve("rules." + format);
    Call.of("train", Cases.file("dst.csv"), "--out", out);
    assertThat(out).hasContent(Call.of("train", Cases.file("dst.csv"), "--format", format).out());
  }

  @Test
  void aReportIsWrittenThoughNobodyReadsTheResult() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    Path report = folder.resolve("r.html");
    String[] call = {
      "compare-trees",
      SharedData.project("examples/karonski-palka.nwk").toString(),
      "--report=" + report
    };
    assertThat(Main.run(call, closed, new StringWriter())).isNotZero();
    assertThat(report).content().contains("<svg");
  }

  private String converted(String in, String text, String out) throws IOException {
    Call call =
        Call.of("convert", Files.writeString(folder.resolve(in), text), folder.resolve(out));
    assertThat(call.status()).as(call.err()).isZero();
    return Files.readString(folder.resolve(out));
  }

  private static List<String> column(List<NamedCsvRecord> rows, String name) {
    return rows.stream().map(row -> row.getField(name)).toList();
  }
}
