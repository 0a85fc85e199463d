package org.setwise.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.setwise.SharedData;

/** The elaborative queries of Wu and Hu's section VI. */
class QueryCommandTest {
  private static final String FIRST = "(a=18 & d=s) | (b=10 & d=m)";
  private static final String THIRD = "a=18 & b=27 & c=18 & d=s";

  private static Object[] arguments(String example, String query, String... options) {
    return Stream.concat(
            Stream.of(
                "query",
                SharedData.project("examples/" + example + ".csv"),
                query,
                "--settings",
                SharedData.project("examples/" + example + ".json")),
            Stream.of(options))
        .toArray();
  }

  private static List<NamedCsvRecord> ask(String query, String... options) {
    return Call.csv(arguments("wu-hu", query, options));
  }

  private static String ids(List<NamedCsvRecord> rows) {
    return rows.stream().map(row -> row.getField("id")).collect(joining(" "));
  }

  private static Collection<String> groups(List<NamedCsvRecord> rows, String column) {
    return rows.stream()
        .collect(groupingBy(r -> r.getField(column), mapping(r -> r.getField("id"), joining(" "))))
        .values();
  }

  @Test
  void matchesAreKnownOrRestOnAGap() {
    List<NamedCsvRecord> rows = ask(FIRST);
    assertThat(ids(rows)).isEqualTo("d5 d6 d7 d8 d9 d10 d13");
    assertThat(groups(rows, "status")).containsExactlyInAnyOrder("d6 d8", "d5 d7 d9 d10 d13");
    assertThat(rows.get(2).getField("missing")).isEqualTo("d");
    assertThat(ids(Call.csv(arguments("wu-hu-legible", FIRST))))
        .isEqualTo("d3 d5 d6 d7 d8 d9 d10 d13");
    assertThat(ids(Call.csv(arguments("wu-hu-legible", THIRD)))).isEqualTo("d5 d6");
  }

  @Test
  void consistentlyAndCertainly() {
    assertThat(ids(ask(FIRST, "--ask", "consistently"))).isEqualTo("d5 d6 d7 d8 d9 d10 d13");
    assertThat(ids(ask(FIRST, "--ask", "certainly"))).isEqualTo("d6 d8");
    assertThat(ask(THIRD, "--ask", "consistently")).isEmpty();
  }

  @Test
  void addedRowsNameTheirMatch() {
    List<NamedCsvRecord> better = ask(FIRST, "--ask", "better");
    assertThat(ids(better)).isEqualTo("d5 d6 d7 d8 d9 d10 d13 d11");
    assertThat(better.get(7).getFields()).containsExactly("d11", "added", "a", "d7", "better");
    assertThat(ids(ask(FIRST, "--ask", "worse"))).endsWith("d13 d2 d4");
    assertThat(ids(ask(THIRD, "--ask", "better,same"))).isEqualTo("d5 d6 d13");
    assertThat(ids(ask(THIRD, "--ask", "possibly"))).isEqualTo("d5 d6 d2 d4 d13");
    assertThat(ids(ask(THIRD, "--ask", "possibly", "--level", "sl"))).isEqualTo("d5 d6 d13");
  }

  @Test
  void reversingEveryCriterionSwapsBetterAndWorse() {
    String[] reversed =
        "--ask worse --better a=less --better b=less --better c=less --better D=less"
            .split(" ", -1);
    assertThat(ids(ask(FIRST, reversed))).isEqualTo(ids(ask(FIRST, "--ask", "better")));
  }

  @Test
  void alternativesAndClasses() {
    assertThat(groups(ask(FIRST, "--ask=possibly", "--level=sc"), "alternative"))
        .hasSize(8)
        .doesNotHaveDuplicates();
    assertThat(
            Call.of(
                    arguments(
                        "wu-hu", FIRST, "--ask=possibly", "--level=sc", "--max-alternatives=3"))
                .err())
        .contains("stops at 3 alternatives");
    assertThat(groups(ask(THIRD, "--ask", "mutually-similar"), "class"))
        .containsExactlyInAnyOrder("d5 d2 d4 d13", "d5 d6 d13");
  }

  @Test
  void theIdsCanBeQueried() {
    assertThat(ids(ask("id = d11", "--ask", "possibly"))).isEqualTo("d11 d7");
  }

  @Test
  void mistakes() {
    Call misspelt = Call.of(arguments("wu-hu", "a=18 and d=ss"));
    assertThat(misspelt.status()).isEqualTo(1);
    assertThat(misspelt.err()).contains("position 12: there is no value 'ss'; the nearest is 's'");
    assertThat(Call.of(arguments("wu-hu", FIRST, "--ask", "certainly,better")).status())
        .isEqualTo(2);
  }

  @Test
  void noRowOfVoteIsCertainlyBothYesAndNo() {
    Object vote = SharedData.file("tables/vote.arff");
    List<List<String>> answers =
        Stream.of("y", "n")
            .map(
                v ->
                    Call.csv(
                        "query",
                        vote,
                        "export-administration-act-south-africa=" + v,
                        "--ask=certainly"))
            .map(rows -> rows.stream().map(row -> row.getField("id")).toList())
            .toList();
    assertThat(answers.get(0)).isNotEmpty().doesNotContainAnyElementsOf(answers.get(1));
  }
}
