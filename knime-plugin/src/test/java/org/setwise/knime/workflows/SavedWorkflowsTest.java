package org.setwise.knime.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.knime.core.util.FileUtil;

final class SavedWorkflowsTest {
  /** {@link ReloadedWorkflow} loads this in the next JVM. */
  @Test
  void aWorkflowOfEveryNodeRunsAndIsSaved() throws Exception {
    try (Workflow flow = Workflow.create(Examples.SAVED)) {
      Examples.buildAll(flow);
      assertThat(flow.nodes().stream().map(node -> node.container().getName()))
          .hasSameElementsAs(EveryNodeTest.NAMES);
      flow.execute().save();
    }
  }

  /**
   * The files in examples/ are never made again, so that they keep testing what the first release
   * saved. A new one can be taken from the scratch folder.
   */
  @ParameterizedTest(name = "{0} imports and runs")
  @EnumSource
  void exampleImportsAndGivesWhatANewWorkflowGives(Examples example) throws Exception {
    String file = example.title() + ".knwf";
    List<Rows> expected;
    try (Workflow fresh = Workflow.create(Workflow.SCRATCH.resolve(example.title()))) {
      example.build(fresh);
      fresh.execute().save();
      expected = fresh.tables();
    }
    FileUtil.zipDir(
        Workflow.SCRATCH.resolve(file).toFile(),
        Workflow.SCRATCH.resolve(example.title()).toFile(),
        Deflater.BEST_COMPRESSION);
    Path imported = Files.createTempDirectory(Workflow.SCRATCH, "imported");
    FileUtil.unzip(Workflow.EXAMPLES.resolve(file).toFile(), imported.toFile());
    try (Workflow flow = Workflow.load(imported.resolve(example.title()))) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      flow.resetLastNodes().execute();
      flow.manager().resetAndConfigureAll();
      assertThat(flow.execute().tables()).isEqualTo(expected);
    }
  }

  /** Every node as version 0.1.0 saved it, with most settings changed and with trained models. */
  @Test
  void settingsAndModelsOfFormatOneOpenAndPredictAsTheyDid() throws Exception {
    try (Workflow flow = formatOne("format-1.knwf", "changed")) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      List<List<Object>> stored = probabilities(flow);
      assertThat(probabilities(flow.resetLastNodes().execute())).hasSize(3).isEqualTo(stored);
      flow.manager().resetAndConfigureAll();
      assertThat(probabilities(flow.execute())).isEqualTo(stored);
    }
  }

  /** Version 0.1.0 saved this with the exponent 3 beside the mean, and beside the power mean. */
  @Test
  void anExponentOfFormatOneIsKeptOnlyWhereItHadAnEffect() throws Exception {
    try (Workflow flow = formatOne("format-1-exponent.knwf", "exponent")) {
      assertThat(flow.nodes()).allMatch(Node::isExecuted);
      List<Rows> stored = flow.tables();
      Map<String, Double> exponents = new HashMap<>();
      for (Node node : flow.nodes()) {
        if (node.container().getName().equals("Multiset Neighbours")) {
          exponents.put(node.setting("aggregation").asText(), node.setting("exponent").asDouble());
        }
      }
      assertThat(exponents).isEqualTo(Map.of("MEAN", 2.0, "POWER_MEAN", 3.0));
      assertThat(flow.resetLastNodes().execute().tables()).zipSatisfy(stored, Rows::assertHolds);
    }
  }

  private static Workflow formatOne(String file, String name) throws Exception {
    Path imported = Files.createTempDirectory(Workflow.SCRATCH, "imported");
    Path folder = Workflow.EXAMPLES.resolveSibling("knime-plugin/src/test/workflows");
    FileUtil.unzip(folder.resolve(file).toFile(), imported.toFile());
    return Workflow.load(imported.resolve(name));
  }

  private static List<List<Object>> probabilities(Workflow flow) {
    return flow.nodes().stream()
        .filter(node -> node.container().getName().endsWith("Predictor"))
        .map(node -> node.rows(0).column("probability"))
        .toList();
  }
}
