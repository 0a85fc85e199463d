package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the nodes make of identifiers, prices and respelled labels, unasked. */
final class DefaultColumnsTest extends InWorkflow {
  @Test
  void aSerialNumberIsLeftOutUnlessItIsKept() throws Exception {
    Node.Port claims =
        table("claim,size,class", row -> row + "," + row % 2 + (row < 30 ? ",ok" : ",fraud"));
    Node learner = workflow.add("rules.RuleLearner", claims).execute();
    assertThat(learner.rows(1).keys()).isEmpty();
    assertThat(learner.message()).contains("'claim' names the rows", "'Keep identifiers'");
    Node keeping = workflow.add("rules.RuleLearner", claims).set("kinds/keepIdentifiers", true);
    assertThat(keeping.execute().rows(1).column("rule"))
        .anyMatch(rule -> rule.toString().matches("claim (<=|>) 29"));

    Node approximation = workflow.add("rough.Approximation", claims).execute();
    assertThat(approximation.rows(1).column("quality")).containsOnly(0.0);
    assertThat(workflow.add("rough.Reduct", claims).execute().spec(0).getColumnNames())
        .containsExactly("claim", "class");
    Node builder = workflow.add("clustering.DendrogramBuilder", claims).execute();
    assertThat(builder.message()).contains("'claim' names the rows");
  }

  @Test
  void wholePricesAreNoClasses() throws Exception {
    Node learner =
        workflow.add("rules.RuleLearner", table("size,price", row -> row % 7 + "," + 1000 * row));
    assertThat(learner.failure()).contains("'price' holds measurements", "to strings");
  }

  @Test
  void thePredictorMatchesLabelsThatAreSpelledOtherwise() throws Exception {
    Node learner =
        workflow.add(
            "rules.RuleLearner",
            table("colour,class", row -> row % 3 == 0 ? "red,stop" : "green,go"));
    Node predictor =
        workflow.add(
            "rules.RulePredictor", learner.port(0), workflow.table("id,colour\na,Red\nb,GREEN\n"));
    assertThat(predictor.execute().rows(0).column("predicted")).containsExactly("stop", "go");
  }

  private Node.Port table(String header, IntFunction<String> cells) {
    return workflow.table(
        IntStream.range(0, 90)
            .mapToObj(row -> "r" + row + "," + cells.apply(row) + "\n")
            .collect(Collectors.joining("", "id," + header + "\n", "")));
  }
}
