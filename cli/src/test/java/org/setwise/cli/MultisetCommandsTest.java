package org.setwise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.setwise.SharedData;

/** {@code setwise distances} and {@code setwise neighbours}. */
class MultisetCommandsTest {
  private static final String BASKETS =
      "id,item=tea,item=jam\nsmall,1,0\nlarge,2,2\ntwin,2,2\n<b>,0,3\n";

  private final Path folder;

  MultisetCommandsTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<String> lines(List<NamedCsvRecord> rows, int columns) {
    return rows.stream().map(row -> String.join(" ", row.getFields().subList(0, columns))).toList();
  }

  @Test
  void thePapersStudents() {
    NamedCsvRecord pair =
        Call.csv(
                "distances",
                SharedData.project("examples/students.csv"),
                "--group-by=Student",
                "--ignore=semester",
                "--pool=obligatory=a1,a2,a3,a4",
                "--pool=optional=a5,a6",
                "--pool=optional=a7,a8",
                "--measure=bray-curtis",
                "--explain")
            .get(0);
    assertThat(Double.parseDouble(pair.getField("forward")))
        .isCloseTo((7.0 / 16 + 6.0 / 12) / 2, within(1e-15));
    assertThat(Double.parseDouble(pair.getField("backward")))
        .isCloseTo((7.0 / 16 + 4.0 / 12) / 2, within(1e-15));
    assertThat(pair.getField("forward_values"))
        .containsSubsequence(
            "obligatory=5 (6)", "obligatory=4 (1)", "optional=4 (4)", "optional=5 (2)");
    assertThat(pair.getField("backward_values"))
        .containsSubsequence("obligatory=3 (6)", "obligatory=2 (1)", "optional=3 (4)");
  }

  @Test
  void neighboursListTiesOnRequestAndMatchQueryColumnsByName() throws IOException {
    Path data = file("baskets.csv", BASKETS);
    Path queries = file("queries.csv", "item=jam;id;item=tea\r\n2;q;1\r\n");
    assertThat(lines(Call.csv("neighbours", data, "--queries", queries, "-k", 1, "--list-ties"), 4))
        .containsExactly("q 1 large 0.25", "q 2 twin 0.25");
    assertThat(lines(Call.csv("neighbours", data, "--radius", 0, "--direction", "forward"), 3))
        .containsExactly("small 1 large", "small 2 twin", "large 1 twin", "twin 1 large");
    Call lacking = Call.of("neighbours", data, "--queries", file("less.csv", "id,item=tea\nq,1\n"));
    assertThat(lacking.status()).isEqualTo(1);
    assertThat(lacking.err()).contains("less.csv", "'item=jam'");
  }

  @Test
  void aNegativeQueryIsRefusedBeforeAnyAnswer() throws IOException {
    Path queries = file("queries.csv", "item=tea,item=jam\n1,1\n1,-1\n");
    Call call = Call.of("neighbours", file("baskets.csv", BASKETS), "--queries", queries);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).contains("column 'item=jam', query row 2: -1 is negative");
  }

  @Test
  void oneDirectionListsBothOrdersAndTheReportKeepsTextAsText() throws IOException {
    Path data = file("baskets.csv", BASKETS);
    Path report = folder.resolve("report.html");
    assertThat(Call.csv("distances", data, "--report", report)).hasSize(6);
    assertThat(Files.readString(report)).contains("<svg", "&lt;b&gt;").doesNotContain("<b>");
    assertThat(lines(Call.csv("distances", data, "--direction", "backward"), 3))
        .hasSize(12)
        .contains("small large 0.75", "large small 0");
  }

  @Test
  void countsOverrideTheGuess() throws IOException {
    Path data = file("weights.csv", "x\n0.5\n2\n");
    assertThat(Call.of("distances", data).err()).contains("measurements");
    assertThat(lines(Call.csv("distances", data), 3)).containsExactly("1 2 1");
    assertThat(lines(Call.csv("distances", data, "--counts", "x"), 3)).containsExactly("1 2 0.75");
  }

  @Test
  void aPersonIsNearestToOneOfLikeAgeAndIncome() throws IOException {
    Path people =
        file(
            "people.csv",
            "id,age,income\nann,25,50000\nbob,26,53000\nold,85,50100\nzed,50,120000\n");
    for (String use : List.of("auto", "measurements")) {
      NamedCsvRecord ann = Call.csv("neighbours", people, "-k", 1, "--numbers", use).get(0);
      assertThat(ann.getField("id")).isEqualTo("bob");
      // A gap of g ranges is at the Steinhaus distance 2g/(1+g): here g is 1/60 and 3/70.
      assertThat(Double.parseDouble(ann.getField("distance")))
          .isCloseTo((2.0 / 61 + 6.0 / 73) / 2, within(1e-12));
    }
    assertThat(Call.of("neighbours", people).err()).contains("used as measurements");
  }

  @Test
  void aRareWordWeighsMoreThanTwoCommonOnes() throws IOException {
    Path texts = file("texts.csv", "text\n" + "of the day\n".repeat(20) + "kiwi pie\n");
    Path query = file("query.csv", "text\nof the kiwi\n");
    Object[] call = {"neighbours", texts, "--queries", query, "-k", 1};
    assertThat(lines(Call.csv(call), 3)).containsExactly("1 1 21");
    assertThat(Call.of(call).err()).contains("tf-idf");
    assertThat(
            lines(Call.csv("neighbours", texts, "--queries", query, "-k=1", "--words=counts"), 4))
        .containsExactly("1 1 1 0.5");
  }

  @Test
  void furtherTiesAreCountedNotListed() throws IOException {
    Path data = file("colours.csv", "colour\n" + "red\n".repeat(40) + "blue\nblue\n");
    List<NamedCsvRecord> rows = Call.csv("neighbours", data, "-k", 2);
    assertThat(rows).hasSize(2 * 42);
    assertThat(List.of(rows.get(0), rows.get(1), rows.get(82), rows.get(83)))
        .map(row -> row.getField("id") + " " + row.getField("further_ties"))
        .containsExactly("2 37", "3 37", "41 0", "1 39");
  }

  @Test
  void eachMessageGetsOneNeighbour() {
    List<NamedCsvRecord> rows =
        Call.csv("neighbours", SharedData.file("text/sms-train.tsv"), "-k=1");
    assertThat(rows).map(row -> row.getField("query")).doesNotHaveDuplicates();
    assertThat(rows).anyMatch(row -> row.getField("further_ties").equals("" + (rows.size() - 2)));
  }

  @Test
  void wrongOptionsAreWrongCalls() throws IOException {
    Path data = file("baskets.csv", BASKETS);
    for (String option : List.of("-k=0", "--radius=-1", "--pool=tea", "--exponent=3")) {
      assertThat(Call.of("neighbours", data, option).status()).as(option).isEqualTo(2);
    }
  }
}
