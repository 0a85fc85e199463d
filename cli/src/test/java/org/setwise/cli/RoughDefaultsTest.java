package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stray values, rows with nothing known, chance and weights, in every rough command. */
class RoughDefaultsTest {
  private static final Path STRAY = Cases.file("stray-value.csv");
  private static final String ROWS = "id,a,b,class/p,0,u,x/q,0,?,x/%sr,9,u,y/s,9,v,x/t,?,v,y";

  @TempDir private Path folder = Path.of("");

  private Path file(String extension, String lines) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "table", extension), lines.replace('/', '\n'));
  }

  private static Object[] call(String command, Path file) {
    List<Object> words = new ArrayList<>(List.of(command.split(" ", -1)));
    words.add(1, file);
    return words.toArray();
  }

  private static List<List<String>> lines(String command, Path file) {
    return Call.csv(call(command, file)).stream().map(NamedCsvRecord::getFields).toList();
  }

  private static double number(NamedCsvRecord line, String column) {
    return Double.parseDouble(line.getField(column));
  }

  @Test
  void aStrayValueLeavesTheQualityAlone() {
    assertThat(number(Call.csv("approximate", STRAY).get(0), "quality"))
        .isCloseTo(0.88, within(0.005));
    assertThat(number(Call.csv("approximate", STRAY, "--range", "x=99998").get(0), "quality"))
        .isCloseTo(0.01, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"approximate", "reduct", "granules", "classes", "query y>50 --ask=possibly"})
  void aNoteNamesTheStrayValue(String command) {
    assertThat(Call.of(call(command, STRAY)).err()).contains("column 'x'", "stray value '99999'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "approximate",
        "approximate --level=sc",
        "approximate --level=sl --form=union",
        "approximate --min-known=1",
        "reduct",
        "classes",
        "granules --level=sc",
        "query a=0",
        "query a=0 --ask=consistently",
        "query a=0 --ask=possibly",
        "query a=0 --ask=possibly --level=sc",
        "query a=0 --ask=mutually-similar"
      })
  void aRowWithNothingKnownChangesNothing(String command) throws IOException {
    Path file = file(".csv", ROWS.formatted("void,?,?,y/"));
    assertThat(lines(command, file))
        .isNotEmpty()
        .isEqualTo(lines(command, file(".csv", ROWS.formatted(""))));
    assertThat(Call.of(call(command, file)).err())
        .containsOnlyOnce("1 row has nothing known and is left out: 'void'");
  }

  @Test
  void itKeepsItsLineAndEveryRowItsNumber() throws IOException {
    Path file = file(".csv", "a,class/0,?/?,y/0,x/9,y");
    assertThat(lines("approximate --per-row", file))
        .containsExactly(
            List.of("1", "", "", ""),
            List.of("2", "y", "", ""),
            List.of("3", "x", "lower", "x"),
            List.of("4", "y", "lower", "y"));
    assertThat(Call.of("approximate", file).err()).contains("left out: '2'");
    assertThat(lines("granules", file))
        .map(line -> String.join("|", line.subList(0, 3)))
        .containsExactly("1|2|1; 3", "2||", "3|2|1; 3", "4|1|4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --ask=possibly", " --ask=possibly --level=sc"})
  void itsClassStillFindsItAndItBringsNoRowIn(String question) throws IOException {
    assertThat(lines("query class=y" + question, file(".csv", "a,class/0,x/?,y/9,y")))
        .map(line -> line.get(0))
        .containsExactly("2", "3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"approximate", "approximate --level=sc", "reduct", "granules", "classes"})
  void aTableWithNothingKnownIsAnswered(String command) throws IOException {
    Call call = Call.of(call(command, file(".csv", "a,class/?,x/?,y")));
    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.err()).contains("2 rows have nothing known");
  }

  /** Of the six shuffles of x, x, y, y, two give the pair one class: (2 + 2 / 3) / 4 by chance. */
  @Test
  void theRowsAloneAndChanceStandBesideTheQuality() throws IOException {
    Path file = file(".csv", "a,class/u,x/u,x/v,y/w,y");
    Path page = folder.resolve("report.html");
    Stream.of(Call.csv("approximate", file, "--report", page), Call.csv("reduct", file))
        .map(lines -> lines.get(0))
        .forEach(
            line -> {
              assertThat(number(line, "quality")).isEqualTo(1);
              assertThat(number(line, "alone")).isEqualTo(2);
              assertThat(number(line, "quality_by_chance")).isCloseTo(2.0 / 3, within(1e-12));
            });
    assertThat(page).content().contains("0.6667 by chance", "2 rows are alone", "shuffled classes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "approximate",
        "reduct",
        "granules",
        "classes",
        "query a>5 --ask=possibly",
        "dendrograms --show=merges",
        "stability --clusterer=ward -k=3"
      })
  void aCommonFactorOnTheWeightsChangesNothing(String command) throws IOException {
    List<List<String>> expected = lines(command, weighted(1));
    for (double factor : new double[] {0.001, 0.5, 1000}) {
      assertThat(lines(command, weighted(factor))).isNotEmpty().isEqualTo(expected);
    }
  }

  private Path weighted(double factor) throws IOException {
    Random random = new Random(1);
    StringBuilder text =
        new StringBuilder(
            "@relation r/@attribute a real/@attribute b real/@attribute class {0,1}/@data");
    for (int row = 0; row < 30; row++) {
      text.append(
          "/%s,%s,%s,{%s}"
              .formatted(
                  random.nextInt(20),
                  random.nextInt(20),
                  random.nextInt(2),
                  factor * (1 + random.nextInt(4))));
    }
    return file(".arff", text.toString());
  }
}
