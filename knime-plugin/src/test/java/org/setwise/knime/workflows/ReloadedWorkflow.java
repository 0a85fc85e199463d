package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs in a JVM of its own, after {@link SavedWorkflowsTest} has saved its workflow. */
final class ReloadedWorkflow {
  @Test
  void theSavedWorkflowLoadsWithItsModelAndViewsAndRunsAgain() throws Exception {
    try (Workflow flow = Workflow.load(Examples.SAVED)) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      List<Rows> tables = flow.tables();
      List<String> reports = flow.reports();
      assertThat(reports)
          .hasSize(6)
          .doesNotHaveDuplicates()
          .allMatch(html -> html.contains("<svg"));

      // The predictor runs on the model that was read from disk.
      assertThat(flow.resetLastNodes().execute().tables()).isEqualTo(tables);

      flow.manager().resetAndConfigureAll();
      assertThat(flow.nodes()).noneMatch(Node::isExecuted);
      assertThat(flow.execute().tables()).isEqualTo(tables);
      assertThat(flow.reports()).isEqualTo(reports);
    }
  }
}
