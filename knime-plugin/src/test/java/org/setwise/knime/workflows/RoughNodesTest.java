package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class RoughNodesTest extends InWorkflow {
  @Test
  void granulationGivesTheGranulesAndClassesOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("rough.Granulation", example("loans.csv"))
            .set("tolerance/lambda", 0.8)
            .execute();
    node.rows(0).assertHolds(CommandLine.run("granules", "loans.csv", "--lambda", "0.8"));
    node.rows(1).assertHolds(CommandLine.run("classes", "loans.csv", "--lambda", "0.8"));
    assertThat(node.spec(0).getColumnNames()).startsWith("income").contains("class");
  }

  @Test
  void granulationTakesThePapersSettingsForSingleColumns() throws Exception {
    List<Map<String, Object>> columns =
        List.of(
            Map.of("column", "a", "lambda", 0.9, "range", 30),
            Map.of("column", "b", "lambda", 0.85, "range", 17, "better", "LESS"),
            Map.of("column", "c", "lambda", 0.8, "range", 35),
            Map.of("column", "d", "order", "t, s, m, b, h", "similar", "t, s; b, h"));
    Node node =
        workflow
            .add("rough.Granulation", example("wu-hu.csv"))
            .set("tolerance/ofColumns", columns)
            .set("level", "SL")
            .execute();
    node.rows(0)
        .assertHolds(
            CommandLine.run(
                "granules",
                "wu-hu.csv",
                "--settings",
                "wu-hu.json",
                "--better",
                "b=less",
                "--level",
                "sl"));
  }

  @Test
  void tooManyClassesFailTheNodeUntilTheirListIsSwitchedOff() throws Exception {
    Node node = workflow.add("rough.Granulation", example("loans.csv")).set("maxClasses", 2);
    assertThat(node.failure())
        .contains("'Most classes'", "switch off 'List the maximal classes'")
        .doesNotContain("Exception", "--");
    assertThat(node.set("listClasses", false).execute().rows(1).cells()).isEmpty();
  }

  @Test
  void approximationGivesTheRegionsOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("rough.Approximation", example("loans.csv"))
            .set("tolerance/lambda", 0.7)
            .set("level", "SC")
            .execute();
    node.rows(0)
        .assertHolds(
            CommandLine.run(
                "approximate", "loans.csv", "--lambda", "0.7", "--level", "sc", "--per-row"));
    node.rows(1)
        .assertHolds(
            CommandLine.run("approximate", "loans.csv", "--lambda", "0.7", "--level", "sc"));
    assertThat(node.report()).contains("<svg", "repaid");
    assertThat(node.set("report", false).execute().report()).contains("nothing to show");
  }

  @Test
  void aRowWithNothingKnownKeepsItsPlaceAndAStrayValueIsNamed() throws Exception {
    Node.Port table = workflow.table("id,a,class\np,1,x\nq,,y\nr,2,x\ns,3,y\nt,4,y\nu,99999,x\n");
    Node regions = workflow.add("rough.Approximation", table).execute();
    assertThat(regions.rows(0).column("region"))
        .containsExactly("lower", null, "lower", "lower", "lower", "lower");
    assertThat(regions.rows(1).column("alone")).containsOnly(5.0);
    assertThat(regions.message()).contains("nothing known", "stray value '99999'");
    assertThat(workflow.add("rough.Granulation", table).execute().rows(0).column("size"))
        .containsExactly(1.0, null, 1.0, 1.0, 1.0, 1.0);
  }

  @Test
  void reductKeepsTheColumnsOfTheCommandLine() throws Exception {
    Node.Port loans = example("loans.csv");
    Node node = workflow.add("rough.Reduct", loans).set("tolerance/lambda", 0.85).execute();
    Rows expected = CommandLine.run("reduct", "loans.csv", "--lambda", "0.85");
    node.rows(1).assertHolds(expected);
    List<Object> kept = new ArrayList<>(expected.column("column"));
    kept.add("class");
    assertThat(List.<Object>of((Object[]) node.spec(0).getColumnNames())).hasSameElementsAs(kept);
    assertThat(node.rows(0).keys()).isEqualTo(loans.node().rows(0).keys());
  }

  @Test
  void queryGivesTheAnswerOfTheCommandLine() throws Exception {
    String query = "income > 80000 and class = repaid";
    Node node = workflow.add("rough.Query", example("loans.csv"));
    assertThat(node.isReady()).isFalse();
    node.set("query", query).set("question", "POSSIBLY").execute();
    Rows expected = CommandLine.run("query", "loans.csv", query, "--ask", "possibly");
    node.rows(1).assertHolds(expected);
    assertThat(List.<Object>copyOf(node.rows(0).keys())).hasSameElementsAs(expected.column("id"));
  }

  @Test
  void queryCombinesTwoParts() throws Exception {
    String query = "income > 80000 and history = good";
    workflow
        .add("rough.Query", example("loans.csv"))
        .set("query", query)
        .set("question", "BETTER_OR_WORSE")
        .execute()
        .rows(1)
        .assertHolds(CommandLine.run("query", "loans.csv", query, "--ask", "better,worse"));
  }

  @Test
  void aColumnWithAnEqualsSignInItsNameTakesSettingsOfItsOwn() throws Exception {
    Node node =
        workflow
            .add("rough.Granulation", workflow.table("id,a=b\nx,red\ny,pink\nz,rose\nw,blue\n"))
            .set(
                "tolerance/ofColumns",
                List.of(
                    Map.of("column", "a=b", "similar", "red, pink"),
                    Map.of("column", "a=b", "similar", "red, rose")));
    assertThat(node.execute().rows(0).column("size")).containsExactly(3.0, 2.0, 2.0, 1.0);
  }

  @Test
  void queryMistakesShowBeforeExecution() throws Exception {
    Node node = workflow.add("rough.Query", example("loans.csv"));
    assertThat(node.refusal("query", "income >")).isNotEmpty();
    node.set("query", "incme > 1");
    assertThat(node.isReady()).isFalse();
    assertThat(node.message()).contains("incme", "income");
  }

  @Test
  void searchGivesTheHitsOfTheCommandLine() throws Exception {
    Node node =
        workflow
            .add("rough.GranuleSearch", example("notes.csv"))
            .set("query", "dense bread")
            .set("criteria", List.of(Map.of("column", "rating", "better", "MORE")))
            .set("parts", "BETTER")
            .execute();
    node.rows(0)
        .assertHolds(
            CommandLine.run(
                "search",
                "notes.csv",
                "--query",
                "dense bread",
                "--better",
                "rating=more",
                "--ask",
                "better"));
  }

  @Test
  void searchTakesATableOfQueries() throws Exception {
    Node node =
        workflow
            .add("rough.GranuleSearch", example("notes.csv"))
            .withOptionalInput("Queries", example("notes-queries.csv"))
            .set("top", 4)
            .execute();
    node.rows(0)
        .assertHolds(
            CommandLine.run("search", "notes.csv", "--queries", "notes-queries.csv", "--top", "4"));
  }
}
