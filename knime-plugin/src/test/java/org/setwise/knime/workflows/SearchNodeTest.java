package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

final class SearchNodeTest extends InWorkflow {
  private static final String NOTES =
      """
      id,text,title
      a,Les chevaux sont dans le pré et le cheval noir est avec eux,Le cheval noir du pré
      b,Il ne vient pas quand on le lui demande et nous ne le voyons plus,Cheval noir
      c,Le pain lève dans la cuisine et nous le donnons aux chevaux du voisin,Pain
      """;

  @Test
  void theTitleComesFirstAndTheLanguageIsToldFromTheDocuments() throws Exception {
    Node node =
        workflow
            .add("rough.GranuleSearch", workflow.table(NOTES))
            .set("query", "cheval noir")
            .execute();
    Rows hits = node.rows(0);
    assertThat(hits.column("matched")).containsExactly(true, true, true);
    assertThat(hits.column("id")).containsExactly("b", "a", "c");
    assertThat(hits.column("excerpt").get(0)).asString().startsWith("...").endsWith("Cheval noir");
  }
}
