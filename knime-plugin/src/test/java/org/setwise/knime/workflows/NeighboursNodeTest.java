package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class NeighboursNodeTest extends InWorkflow {
  private static final String NODE = "rules.MultisetNeighbours";

  @Test
  void wholeNumbersAreMeasurements() throws Exception {
    Node.Port people =
        workflow.table("id,age,income\nann,25,50000\nbob,26,53000\nold,85,50100\nzed,50,120000\n");
    Node node = workflow.add(NODE, people).set("neighbours", 1).execute();
    assertThat(node.rows(0).column("id")).startsWith("bob", "ann");
    assertThat(node.message()).contains("measurements");
  }

  @Test
  void tiesAreCountedOrListed() throws Exception {
    Node.Port colours = workflow.table("id,colour\na,red\nb,red\nc,red\nd,red\n");
    Node node = workflow.add(NODE, colours).set("neighbours", 1).execute();
    assertThat(node.rows(0).column("further_ties"))
        .map(count -> ((Number) count).intValue())
        .containsExactly(2, 2, 2, 2);
    assertThat(node.set("listTies", true).execute().rows(0).column("id")).hasSize(12);
  }

  @Test
  void wordsCountAsOnTheCommandLine() throws Exception {
    Node node = workflow.add(NODE, example("recipes.csv")).execute();
    node.rows(0).assertHolds(CommandLine.run("neighbours", "recipes.csv"));
    node.set("words", "COUNTS")
        .execute()
        .rows(0)
        .assertHolds(CommandLine.run("neighbours", "recipes.csv", "--words", "counts"));
  }

  @Test
  void countsAreThoseOfTheCommandLine() throws Exception {
    Node node =
        workflow.add(NODE, example("cafes.csv")).set("counts", List.of("seats", "customers"));
    node.execute()
        .rows(0)
        .assertHolds(CommandLine.run("neighbours", "cafes.csv", "--counts", "seats,customers"));
    node.include("columns", "seats", "spend");
    assertThat(node.isReady()).isFalse();
    assertThat(node.message()).contains("included columns", "'customers'");
  }

  @Test
  void groupsAndPoolsAreThoseOfTheCommandLine() throws Exception {
    String csv =
        "id,class,maths,art\n1,ann,5,3\n2,ann,4,3\n3,bob,3,5\n4,bob,3,4\n5,cy,2,2\n6,cy,5,2\n";
    String file = CommandLine.file("grades.csv", csv);
    Node node =
        workflow
            .add(NODE, workflow.table(csv))
            .set("groupBy", "class")
            .set("pools", List.of(Map.of("name", "grades", "columns", List.of("maths", "art"))))
            .execute();
    node.rows(0)
        .assertHolds(
            CommandLine.run(
                "neighbours", file, "--group-by", "class", "--pool", "grades=maths,art"));
    // Ann and Bob have the same grades, in other subjects.
    assertThat(node.rows(0).cells().get(0))
        .containsEntry("id", "bob")
        .containsEntry("distance", 0.0);

    Node asked =
        node.withOptionalInput(
            "Queries", workflow.table("id,class,maths,art\n1,dee,2,2\n2,dee,2,5\n"));
    assertThat(asked.execute().rows(0).cells().get(0))
        .containsEntry("query", "dee")
        .containsEntry("id", "cy")
        .containsEntry("distance", 0.0);
  }
}
