package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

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
}
